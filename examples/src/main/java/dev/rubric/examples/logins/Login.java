package dev.rubric.examples.logins;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a site knows of a logged-in browser, stored as a hash.
 *
 * @param language null until the user has chosen one
 */
record Login(String user, Instant since, @Nullable String language) {}
