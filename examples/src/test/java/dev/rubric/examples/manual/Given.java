package dev.rubric.examples.manual;

import dev.rubric.Credentials;
import dev.rubric.Redis;
import dev.rubric.testing.ClusterDeployment;
import dev.rubric.testing.RedisServer;
import javax.crypto.SecretKey;

/** The variables and types that the manual's examples use without declaring them. */
public abstract class Given {
  protected Redis redis;
  protected String url;
  protected String id;
  protected String sku;
  protected String lua;
  protected int count;
  protected SecretKey key;
  protected byte[] thirtyTwoRandomBytes;
  protected Vault vault;
  protected Headlines headlines;
  protected ClusterDeployment cluster;
  protected RedisServer target;

  public record User(String name, int age) {}

  public record Profile(String name) {}

  public record Card(String number) {}

  public interface Order {
    byte[] toBytes();

    static Order fromBytes(byte[] bytes) {
      return bytes::clone;
    }
  }

  public interface Vault {
    Credentials current();
  }

  public interface Headlines {
    void put(String channel, String text);

    void reload();
  }
}
