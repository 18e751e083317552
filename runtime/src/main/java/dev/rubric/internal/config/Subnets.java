package dev.rubric.internal.config;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Ordered rules that say how far an address is. The first that matches gives its weight. */
final class Subnets implements ToIntFunction<InetAddress> {
  static final Subnets NONE = new Subnets(List.of());

  private static final int MAX_WEIGHT = 1_000_000;

  private final List<Rule> rules;
  private final int farthest;

  private Subnets(List<Rule> rules) {
    this.rules = rules;
    int heaviest = -1;
    for (Rule rule : rules) {
      heaviest = Math.max(heaviest, rule.weight);
    }
    farthest = heaviest + 1;
  }

  /** Reads rules such as {@code 0 10.0.1.0/24, 1 fd00::/8}, parted by commas or line ends. */
  static Subnets parse(String text) {
    List<Rule> rules = new ArrayList<>();
    for (String rule : text.split("[,\r\n]", -1)) {
      if (!rule.isBlank()) {
        rules.add(rule(rule.strip(), rules.size() + 1));
      }
    }
    return new Subnets(rules);
  }

  @Override
  public int applyAsInt(InetAddress address) {
    byte[] bytes = address.getAddress();
    for (Rule rule : rules) {
      if (rule.matches(bytes)) {
        return rule.weight;
      }
    }
    return farthest;
  }

  private static Rule rule(String text, int number) {
    // URL encoders write a space as a plus sign.
    String[] words = text.split("[\\s+]+", -1);
    long weight = Literals.whole(words[0]);
    if (words.length != 2 || weight < 0 || weight > MAX_WEIGHT) {
      throw bad(
          number,
          "must be a weight from 0 to "
              + MAX_WEIGHT
              + ", a space and a subnet, such as 0 10.0.1.0/24");
    }
    String[] subnet = words[1].split("/", 2);
    byte[] network = subnet[0].contains(":") ? ipv6(subnet[0]) : ipv4(subnet[0]);
    if (network == null) {
      throw bad(number, "needs an IPv4 or IPv6 address in its plain form, and takes no host name");
    }
    int width = network.length * Byte.SIZE;
    long bits = subnet.length == 1 ? width : Literals.whole(subnet[1]);
    if (bits < 0 || bits > width) {
      throw bad(number, "needs a prefix length from 0 to " + width);
    }
    return new Rule((int) weight, network, (int) bits);
  }

  /** Null for a mapped IPv4 address too: Java reports such peers as IPv4. */
  private static byte @Nullable [] ipv6(String text) {
    InetAddress address = Hosts.ipv6(text);
    return address == null || address.getAddress().length == 4 ? null : address.getAddress();
  }

  private static byte @Nullable [] ipv4(String text) {
    String[] parts = text.split("\\.", -1);
    if (parts.length != 4) {
      return null;
    }
    byte[] bytes = new byte[4];
    for (int i = 0; i < bytes.length; i++) {
      long part = Literals.whole(parts[i]);
      // Some tools read a leading zero as octal and others do not.
      if (part < 0 || part > 255 || !parts[i].equals(Long.toString(part))) {
        return null;
      }
      bytes[i] = (byte) part;
    }
    return bytes;
  }

  private static IllegalArgumentException bad(int number, String problem) {
    return new IllegalArgumentException("Rule " + number + " of subnets " + problem + ".");
  }

  @SuppressWarnings("ArrayRecordComponent") // Never shared or compared.
  private record Rule(int weight, byte[] network, int bits) {
    boolean matches(byte[] address) {
      if (address.length != network.length) {
        return false;
      }
      for (int bit = 0; bit < bits; bit++) {
        if (((address[bit / 8] ^ network[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
          return false;
        }
      }
      return true;
    }
  }
}
