/** Connections, routing, retries and typed replies for generated repositories. */
module dev.rubric {
  requires transitive dev.rubric.annotations;
  requires transitive org.jspecify;
  requires com.github.benmanes.caffeine;
  requires org.slf4j;
  requires redis.clients.jedis;
  requires static micrometer.core;
  requires static org.bouncycastle.pkix;
  requires static org.bouncycastle.provider;
  requires static org.newsclub.net.unix;
  requires static tools.jackson.databind;

  exports dev.rubric;
  exports dev.rubric.micrometer;
  exports dev.rubric.support;
}
