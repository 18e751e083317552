package dev.rubric.benchmarks.workloads;

import dev.rubric.Codec;
import dev.rubric.Redis;
import dev.rubric.annotations.Json;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.benchmarks.clients.Calls;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** A document of profiles, about 190 bytes each, through the same Jackson in every client. */
public final class JsonValue extends RoundTrip<JsonValue.Team> {
  public record Team(int id, List<Profile> members) {}

  @RedisRepository
  interface Teams {
    @RedisCommand("SET value:<id> <team>")
    void save(String id, @Json Team team);

    @RedisCommand("GET value:<id>")
    @Json
    @Nullable Team find(String id);
  }

  public JsonValue(int members) {
    super(
        Values.of(
            members > 100,
            id ->
                new Team(
                    id, IntStream.range(id, id + members).mapToObj(Profile::numbered).toList())));
  }

  @Override
  public Calls rubric(Redis redis) {
    Teams teams = new JsonValue_TeamsImpl(redis);
    return n -> {
      teams.save(values.id(n), values.get(n));
      return teams.find(values.id(n));
    };
  }

  @Override
  Codec<Team> byHand() {
    JsonMapper mapper = JsonMapper.shared();
    ObjectWriter writer = mapper.writerFor(Team.class);
    ObjectReader reader = mapper.readerFor(Team.class);
    return Codec.of(writer::writeValueAsBytes, bytes -> reader.<Team>readValue(bytes));
  }
}
