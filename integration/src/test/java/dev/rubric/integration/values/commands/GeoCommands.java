package dev.rubric.integration.values.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.rubric.GeoHit;
import dev.rubric.GeoPoint;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.testing.RedisServer;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The commands for places. */
@RedisRepository
interface GeoCommands extends Family {
  record Place(double longitude, double latitude, String name) {}

  @RedisCommand("GEOADD g <places...>")
  long add(Place... places);

  @RedisCommand("GEODIST g a b km")
  Double distance();

  @RedisCommand("GEOHASH g none a")
  List<String> hashes();

  @RedisCommand("GEOPOS g a none")
  List<GeoPoint> positions();

  @RedisCommand(
      "GEOSEARCH g FROMLONLAT <at.longitude> <at.latitude> BYRADIUS 80 km WITHCOORD WITHDIST")
  List<GeoHit<String>> near(GeoPoint at);

  @RedisCommand("GEOSEARCHSTORE found g FROMMEMBER a BYBOX 1 1 km")
  long storeNear();

  @RedisCommand("GEORADIUS g 10 0 1 km")
  List<String> inCircle();

  @RedisCommand("GEORADIUS_RO g 10 0 200 km DESC")
  List<String> inCircleReadOnly();

  @RedisCommand("GEORADIUSBYMEMBER g a 1 km WITHDIST")
  Map<String, Double> around();

  @RedisCommand("GEORADIUSBYMEMBER_RO g b 1 km WITHCOORD")
  Map<String, GeoPoint> aroundReadOnly();

  @Override
  default void exercise(RedisServer server, Set<String> known) {
    assertThat(add(new Place(10, 0, "a"), new Place(11, 0, "b"))).isEqualTo(2);
    assertThat(distance()).isCloseTo(111.2, within(0.1));
    assertThat(hashes()).hasSize(2).first().isNull();
    assertThat(positions())
        .map(point -> point == null ? null : Math.round(point.longitude()))
        .containsExactly(10L, null);
    assertThat(near(new GeoPoint(11.5, 0)))
        .map(
            hit ->
                hit.member()
                    + " "
                    + Math.round(hit.distance())
                    + " "
                    + Math.round(hit.point().longitude()))
        .containsExactly("b 56 11");
    assertThat(storeNear()).isEqualTo(1);
    assertThat(inCircle()).containsExactly("a");
    assertThat(inCircleReadOnly()).containsExactly("b", "a");
    assertThat(around()).isEqualTo(Map.of("a", 0.0));
    assertThat(aroundReadOnly()).containsOnlyKeys("b");
  }
}
