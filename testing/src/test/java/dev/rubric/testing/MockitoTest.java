package dev.rubric.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.Scored;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import java.util.List;
import org.junit.jupiter.api.Test;

class MockitoTest {
  @RedisRepository
  interface Scores {
    @RedisCommand("ZRANGE scores:<game> 0 -1 WITHSCORES")
    List<Scored<String>> all(String game);
  }

  @Test
  @SuppressWarnings("DirectInvocationOnMock") // The test stands for the code that would call it.
  void aTestCanMakeTheResultsAndExceptionsOfARepository() {
    Scores scores = mock(Scores.class);
    when(scores.all("chess")).thenReturn(List.of(new Scored<>("ada", 1800)));
    when(scores.all("go")).thenThrow(new OutcomeUnknownException("lost", null));

    assertThat(scores.all("chess")).extracting(Scored::value).containsExactly("ada");
    assertThatThrownBy(() -> scores.all("go")).isInstanceOf(OutcomeUnknownException.class);
    verify(scores).all("chess");
  }
}
