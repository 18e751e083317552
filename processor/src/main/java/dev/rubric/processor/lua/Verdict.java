package dev.rubric.processor.lua;

import java.util.List;
import java.util.Optional;

/**
 * What is known about a script. The two reasons are clauses to follow "because", such as "it calls
 * TIME at limit.lua:3".
 *
 * @param findings in the order of the text
 * @param readOnly whether it is proven not to write, so that it may be resent and sent to replicas
 * @param whyNotCacheable empty if tracking its KEYS keeps a cached result right
 * @param whyNotIdempotent present if running it twice is known to differ from running it once
 */
public record Verdict(
    List<Finding> findings,
    boolean readOnly,
    Optional<String> whyNotCacheable,
    Optional<String> whyNotIdempotent) {}
