package dev.rubric.processor.read;

import dev.rubric.processor.grammar.CommandChecker;
import dev.rubric.processor.lua.ScriptFiles;
import dev.rubric.processor.report.Report;
import dev.rubric.processor.types.TypeSolver;
import javax.lang.model.element.TypeElement;

/** What the readers of one repository share. */
public record Context(
    TypeElement repository,
    TypeSolver solver,
    CommandChecker checker,
    ScriptFiles scriptFiles,
    Report report) {}
