package dev.rubric.examples.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file. */
record Page(Path file, Node document) {
  /** Fenced code, whose fence opens on this line. */
  record Block(String language, int line, String code) {}

  static Page read(Path file) throws IOException {
    return of(file, Files.readString(file));
  }

  static Page of(Path file, String text) {
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    return new Page(file, parser.parse(text));
  }

  List<Block> blocks() {
    return all(FencedCodeBlock.class)
        .map(
            block ->
                new Block(
                    block.getInfo().split("\\W", -1)[0].toLowerCase(Locale.ROOT),
                    block.getSourceSpans().get(0).getLineIndex() + 1,
                    block.getLiteral()))
        .toList();
  }

  /** Returns the relative links whose file or heading does not exist. */
  List<String> brokenLinks() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link :
        Stream.concat(
                all(Link.class).map(Link::getDestination),
                all(Image.class).map(Image::getDestination))
            .toList()) {
      if (!link.matches("\\w+:.*") && !reaches(link.split("#", 2))) {
        broken.add(link);
      }
    }
    return broken;
  }

  private boolean reaches(String[] link) throws IOException {
    if (link[0].isEmpty()) {
      return link.length == 2 && hasAnchor(link[1]);
    }
    Path target = file.resolveSibling(link[0]);
    return Files.exists(target) && (link.length == 1 || read(target).hasAnchor(link[1]));
  }

  private boolean hasAnchor(String anchor) {
    return all(Heading.class)
        .map(TextContentRenderer.builder().build()::render)
        .map(title -> title.strip().toLowerCase(Locale.ROOT).replaceAll("(?U)[^\\w -]", ""))
        .anyMatch(title -> title.replace(' ', '-').equals(anchor));
  }

  private <T> Stream<T> all(Class<T> kind) {
    return tree(document).filter(kind::isInstance).map(kind::cast);
  }

  private static Stream<Node> tree(Node node) {
    Stream<Node> children = Stream.iterate(node.getFirstChild(), n -> n != null, Node::getNext);
    return Stream.concat(Stream.of(node), children.flatMap(Page::tree));
  }
}
