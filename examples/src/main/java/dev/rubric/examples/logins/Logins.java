package dev.rubric.examples.logins;

import dev.rubric.annotations.Bound;
import dev.rubric.annotations.Idempotent;
import dev.rubric.annotations.RedisCommand;
import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;

/** Logins by the token in a browser's cookie. Each use puts off the expiry. */
@RedisRepository
interface Logins {
  SecureRandom RANDOM = new SecureRandom();

  @Bound
  String prefix();

  /** How long a login lasts without use. */
  @Bound
  Duration idle();

  /** Returns the token of a new login. */
  default String logIn(String user, Instant now) {
    byte[] secret = new byte[32];
    RANDOM.nextBytes(secret);
    String token = HexFormat.of().formatHex(secret);
    create(token, new Login(user, now, null));
    return token;
  }

  /** One transaction, so no login is ever left without an expiry. */
  @RedisCommand({"HSET <prefix>:login:<token> <login...>", "PEXPIRE <prefix>:login:<token> <idle>"})
  void create(String token, Login login);

  @Idempotent
  @RedisCommand({"PEXPIRE <prefix>:login:<token> <idle>", "HGETALL <prefix>:login:<token>"})
  Optional<Login> resume(String token);

  /** Returns whether the login still exists. A plain HSET would bring an ended one back. */
  @Script(
      file = "choose-language.lua",
      keys = "<prefix>:login:<token>",
      args = "<language> <idle:ms>")
  boolean chooseLanguage(String token, String language);

  @Idempotent
  @RedisCommand("DEL <prefix>:login:<token>")
  void logOut(String token);
}
