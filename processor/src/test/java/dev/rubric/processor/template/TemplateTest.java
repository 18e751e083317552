package dev.rubric.processor.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          GET user:{<org>}:<user.id> => "GET" "user:{"+<org>+"}:"+<user.id>
          DEL task:<ids...> => "DEL" "task:"+<ids...>
          X <#keys> <ttl:ms> <at:s> <times:ms...> => "X" <#keys> <ttl:ms> <at:s> <times:ms...>
          SET k v [ NX <flag?> ] [ PX <ttl> ] => "SET" "k" "v" ["NX" <flag?>] ["PX" <ttl>]
          X 'two words <x>' '' 'it''s' '''' it's => "X" "two words "+<x> "" "it's" "'" "it's"
          X > a->b < <= <3 <# <<id> <<<id> => "X" ">" "a->b" "<" "<=" "<3" "<#" "<id>" "<"+<id>
          X [a [<min> a[0] '[' ']' => "X" "[a" "["+<min> "a[0]" "[" "]"
          X <größe> <_id> <a$b> => "X" <größe> <_id> <a$b>
          """)
  void splitsIntoWords(String template, String expected) throws TemplateException {
    assertThat(show(Template.parse(template).terms())).isEqualTo(expected);
  }

  @Test
  void takesAnyBlankAsSeparator() throws TemplateException {
    assertThat(Template.parse(" GET\r\n\t<key>\n")).isEqualTo(Template.parse("GET <key>"));
    assertThat(Template.parse(" ").terms()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          GET <user-id> => <user-id> is not a placeholder
          GET <id => <id is never closed
          GET <id x> => <id is never closed
          GET <a..b> => is not a placeholder
          GET <#ids...> => is not a placeholder
          GET <user.id()> => is not a placeholder
          X <ttl:min> => The units are s and ms
          X 'open => A quote is never closed
          X 'a'b => Text follows a closing quote
          X [ PX <ttl> => A [ is never closed
          X [ PX <ttl>] => A [ is never closed
          X [PX <ttl> ] => A ] closes no clause
          X [ A [ B <b> ] ] => do not nest
          X [ ] => no word to send
          X [ <flag?> ] => no word to send
          X <flag?> => A flag must be a word of its own inside brackets
          X [ A b<flag?> ] => A flag must be a word of its own inside brackets
          """)
  void saysWhatIsWrong(String template, String message) {
    assertThatThrownBy(() -> Template.parse(template))
        .isInstanceOf(TemplateException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anyTextParsesOrFailsCleanly() {
    String[] pieces = {
      "<", ">", "<a", "<a>", "<#", "'", " ", " [ ", " ] ", "...", ".", ":", "ms", "?", "x", "\uD83D"
    };
    Random random = new Random(1);
    int parsed = 0;
    for (int i = 0; i < 50_000; i++) {
      String text =
          random
              .ints(random.nextInt(10), 0, pieces.length)
              .mapToObj(n -> pieces[n])
              .collect(Collectors.joining());
      try {
        Template.parse(text)
            .placeholders()
            .forEach(each -> assertThat(text).contains(each.toString()));
        parsed++;
      } catch (TemplateException e) {
        assertThat(e.getMessage()).endsWith(".");
      }
    }
    assertThat(parsed).isBetween(5_000, 45_000);
  }

  private static String show(List<Term> terms) {
    return terms.stream().map(TemplateTest::show).collect(Collectors.joining(" "));
  }

  private static String show(Term term) {
    if (term instanceof Term.Clause clause) {
      return "[" + show(clause.terms()) + "]";
    }
    List<Part> parts = ((Term.Word) term).parts();
    return parts.isEmpty()
        ? "\"\""
        : parts.stream()
            .map(part -> part instanceof Part.Text text ? '"' + text.text() + '"' : part.toString())
            .collect(Collectors.joining("+"));
  }
}
