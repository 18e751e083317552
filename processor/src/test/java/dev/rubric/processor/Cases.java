package dev.rubric.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * The members of one repository, with what the compiler must say of each.
 *
 * @param rows a member on each line. After "=>", there or on the next line, comes the start of its
 *     one diagnostic, and after "..." a later part of it. Any other member must get none.
 * @param types declarations that the members use
 */
record Cases(String annotations, String rows, String types) {
  private static final String ARROW = " => ";

  String source() {
    List<String> members = lines().stream().map(row -> row.split(ARROW, -1)[0]).toList();
    return annotations + " interface Repo { " + String.join("\n", members) + "\n" + types + "}";
  }

  Stream<DynamicTest> tests() {
    List<String> found = Sources.diagnostics(Sources.compile(Sources.file("Repo", source())));
    List<DynamicTest> tests = new ArrayList<>();
    for (String row : lines()) {
      String line = (tests.size() + 1) + ": ";
      tests.add(DynamicTest.dynamicTest(row, () -> check(found, line, row)));
    }
    return tests.stream();
  }

  private List<String> lines() {
    return rows.replaceAll("\n +=> ", ARROW).lines().filter(row -> !row.isBlank()).toList();
  }

  private static void check(List<String> all, String line, String row) {
    List<String> found = all.stream().filter(each -> each.startsWith(line)).toList();
    if (!row.contains(ARROW)) {
      assertThat(found).as(row).isEmpty();
      return;
    }
    String[] expected = row.split(ARROW, -1)[1].split(" \\.\\.\\. ", -1);
    assertThat(found).as(row).hasSize(1);
    assertThat(found.get(0)).as(row).startsWith(line + expected[0]).contains(expected);
  }
}
