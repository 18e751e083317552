package dev.rubric.examples.springboot;

import dev.rubric.Redis;
import dev.rubric.RedisBuilder;
import dev.rubric.RedisException;
import dev.rubric.micrometer.CallTimers;
import dev.rubric.micrometer.ClientCounters;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The client, its health check and its metrics. Nothing here is particular to the shop. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(RubricProperties.class)
class RubricConfiguration {
  /** Spring closes it after the web server has finished its requests. */
  @Bean
  Redis redis(RubricProperties properties, MeterRegistry registry) {
    RedisBuilder builder =
        Redis.builder()
            .timeout(properties.timeout())
            .lazy(properties.lazy())
            .uri(properties.uri())
            .listener(new CallTimers(registry));
    if (properties.password() != null) {
      builder.password(properties.password());
    }
    return builder.connect();
  }

  @Bean
  ClientCounters redisCounters(Redis redis) {
    return new ClientCounters(redis);
  }

  @Bean
  HealthIndicator redisHealthIndicator(Redis redis) {
    return () -> {
      try {
        redis.command("PING").execute();
        return Health.up().build();
      } catch (RedisException e) {
        return Health.down(e).build();
      }
    };
  }
}
