package dev.rubric.internal;

import dev.rubric.Batch;
import dev.rubric.Redis;
import dev.rubric.Role;
import dev.rubric.Stats;
import dev.rubric.Transaction;
import dev.rubric.annotations.ReadFrom;
import dev.rubric.internal.batch.OptimisticTransaction;
import dev.rubric.internal.batch.PipelineBatch;
import dev.rubric.internal.batch.TransactionBatch;
import dev.rubric.internal.call.Dispatcher;
import dev.rubric.internal.command.Job;
import dev.rubric.internal.command.Policy;
import dev.rubric.internal.config.Address;
import dev.rubric.internal.config.Settings;
import dev.rubric.internal.connection.Environment;
import dev.rubric.internal.pubsub.Hub;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Redis}. */
public final class Client implements Redis {
  private final Environment environment;
  private final Dispatcher dispatcher;
  private @Nullable Hub hub;

  private Client(Environment environment) {
    this.environment = environment;
    dispatcher = new Dispatcher(environment);
  }

  public static Redis connect(Settings settings) {
    return connectIn(Environment.of(settings));
  }

  public static Redis connectIn(Environment environment) {
    Settings settings = environment.settings();
    Client client = new Client(environment);
    client.dispatcher.router().start();
    try {
      if (!settings.lazy()) {
        client.dispatcher.awaitDiscovery(discovery(settings));
      }
      return client;
    } catch (RuntimeException | Error e) {
      client.close();
      throw e;
    }
  }

  /** Returns a job without commands, with time to reach a sentinel or a seed, and then a server. */
  private static Job discovery(Settings settings) {
    long nanos =
        settings
            .calls()
            .timeout()
            .plus(settings.access().connectTimeout().multipliedBy(2))
            .toNanos();
    Policy policy =
        new Policy(
            "Redis.connect",
            Policy.Safety.READ_ONLY,
            true,
            nanos,
            Policy.INHERIT,
            ReadFrom.PRIMARY);
    return new Job(policy, List.of(), Job.NOT_BLOCKING);
  }

  public Dispatcher dispatcher() {
    return dispatcher;
  }

  public synchronized Hub hub() {
    if (hub == null) {
      hub = new Hub(dispatcher);
    }
    return hub;
  }

  @Override
  public void addServer(String address) {
    dispatcher.router().add(new Settings.Server(Address.parse(address), null));
  }

  @Override
  public void addServer(String address, Role role) {
    Objects.requireNonNull(role, "role");
    dispatcher.router().add(new Settings.Server(Address.parse(address), role));
  }

  @Override
  public Batch pipeline() {
    return new PipelineBatch(dispatcher);
  }

  @Override
  public Batch transaction() {
    return new TransactionBatch(dispatcher);
  }

  @Override
  public <T extends @Nullable Object> T transact(int attempts, Function<Transaction, T> body) {
    return OptimisticTransaction.run(dispatcher, attempts, body);
  }

  @Override
  public Stats stats() {
    return environment.counters().snapshot();
  }

  @Override
  public void close() {
    hub().close();
    dispatcher.close();
    environment.dialer().close();
    environment.threads().close(environment.settings().calls().timeout().plusSeconds(1).toNanos());
  }
}
