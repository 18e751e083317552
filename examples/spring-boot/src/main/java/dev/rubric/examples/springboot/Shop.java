package dev.rubric.examples.springboot;

import dev.rubric.Redis;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The service, and its repositories as beans. */
@SpringBootApplication(proxyBeanMethods = false)
public class Shop {
  /** Serves until the JVM is stopped. */
  public static void main(String[] args) {
    SpringApplication.run(Shop.class, args);
  }

  @Bean
  Products products(Redis redis, @Value("${shop.prefix}") String prefix) {
    return new ProductsImpl(redis, prefix);
  }

  @Bean
  Likes likes(Redis redis, @Value("${shop.prefix}") String prefix) {
    return new LikesImpl(redis, prefix);
  }
}
