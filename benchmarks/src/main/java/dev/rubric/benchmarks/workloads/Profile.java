package dev.rubric.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** A hash of ten fields. */
public record Profile(
    String name,
    String email,
    String city,
    String country,
    String plan,
    long created,
    long visits,
    int age,
    double balance,
    boolean active) {

  static Profile numbered(int i) {
    String name = Values.text(i, 12);
    return new Profile(
        name,
        name + "@example.com",
        "Lisbon",
        "PT",
        "standard",
        1_700_000_000_000L + i,
        37L * i,
        18 + i % 60,
        i + 0.25,
        i % 2 == 0);
  }

  /** What users of a client without record mapping write. */
  static Profile from(Map<String, String> hash) {
    return new Profile(
        requireNonNull(hash.get("name")),
        requireNonNull(hash.get("email")),
        requireNonNull(hash.get("city")),
        requireNonNull(hash.get("country")),
        requireNonNull(hash.get("plan")),
        Long.parseLong(requireNonNull(hash.get("created"))),
        Long.parseLong(requireNonNull(hash.get("visits"))),
        Integer.parseInt(requireNonNull(hash.get("age"))),
        Double.parseDouble(requireNonNull(hash.get("balance"))),
        "1".equals(hash.get("active")));
  }

  Map<String, String> toHash() {
    return Map.of(
        "name",
        name,
        "email",
        email,
        "city",
        city,
        "country",
        country,
        "plan",
        plan,
        "created",
        Long.toString(created),
        "visits",
        Long.toString(visits),
        "age",
        Integer.toString(age),
        "balance",
        Double.toString(balance),
        "active",
        active ? "1" : "0");
  }
}
