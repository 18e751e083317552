package dev.rubric.benchmarks;

import dev.rubric.benchmarks.clients.Contender;
import dev.rubric.benchmarks.load.Sample;
import dev.rubric.benchmarks.load.Workload;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.UnifiedJedis;

/** One row's private servers, on which the clients take turns. */
final class Trial implements AutoCloseable {
  private static final int LAUNCHES = 5;

  private final Row row;
  private final Options options;
  private final Workload workload;
  private final List<RedisServer> servers;
  private boolean seeded;

  Trial(Row row, Workload workload, Options options) {
    this.row = row;
    this.options = options;
    this.workload = workload;
    servers =
        row.kind() == Row.Kind.CLUSTER
            ? ClusterDeployment.start(3, 0).servers()
            : List.of(RedisServer.start());
  }

  Sample run(Contender contender) throws IOException, InterruptedException {
    var address = new HostAndPort(servers.get(0).host(), servers.get(0).port());
    List<String> arguments =
        List.of(
            contender.name(),
            address.getHost(),
            Integer.toString(address.getPort()),
            row.name(),
            options.warmUp().toString(),
            options.duration().toString());
    try (UnifiedJedis data =
        servers.size() > 1 ? RedisClusterClient.create(address) : RedisClient.create(address)) {
      if (!seeded) {
        servers.forEach(server -> server.call("FLUSHALL"));
        workload.seed(data);
        seeded = workload.onlyReads();
      }
      Sample sample =
          row.kind() == Row.Kind.STARTUP
              ? timeLaunches(contender, arguments)
              : Sample.parse(
                  Fork.run(Worker.class, contender, arguments, Sample.MARK, options).line());
      if (!workload.leftRightData(data)) {
        throw new IllegalStateException(contender.label() + " left wrong data on the server.");
      }
      return sample;
    }
  }

  private Sample timeLaunches(Contender contender, List<String> arguments)
      throws IOException, InterruptedException {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < LAUNCHES; i++) {
      Fork.Answer answer =
          Fork.run(FirstReply.class, contender, arguments, FirstReply.MARK, options);
      if (!workload.isRight(0, answer.line().substring(FirstReply.MARK.length()))) {
        throw new IllegalStateException("The first reply was wrong.");
      }
      double nanos = (double) answer.nanos();
      samples.add(new Sample(1e9 / nanos, nanos, Double.NaN, Double.NaN, Double.NaN));
    }
    return Sample.median(samples);
  }

  @Override
  public void close() {
    servers.forEach(RedisServer::close);
  }
}
