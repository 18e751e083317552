package dev.rubric.processor.read;

import dev.rubric.processor.model.Method;
import dev.rubric.processor.template.Placeholder;
import java.util.List;

/**
 * One method as it was read, for the checks.
 *
 * @param annotation its {@code RedisCommand} or {@code Script}
 * @param placeholders those of all its templates, and one for a subscription's listener
 */
public record Reading(
    Member member,
    Annotation annotation,
    List<Placeholder> placeholders,
    Call call,
    Method method) {}
