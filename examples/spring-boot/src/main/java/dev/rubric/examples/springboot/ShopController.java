package dev.rubric.examples.springboot;

import dev.rubric.OutcomeUnknownException;
import dev.rubric.UnavailableException;
import dev.rubric.examples.springboot.Products.Product;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The shop's HTTP interface. */
@RestController
class ShopController {
  record Liked(String id, long likes) {}

  private final Products products;
  private final Likes likes;

  ShopController(Products products, Likes likes) {
    this.products = products;
    this.likes = likes;
  }

  @PutMapping("/products/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void save(@PathVariable String id, @RequestBody Product product) {
    products.save(id, product);
  }

  @GetMapping("/products/{id}")
  ResponseEntity<Product> find(@PathVariable String id) {
    return ResponseEntity.of(products.find(id));
  }

  @DeleteMapping("/products/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@PathVariable String id) {
    products.delete(id);
    likes.forget(id);
  }

  @PostMapping("/products/{id}/likes")
  ResponseEntity<Liked> like(@PathVariable String id) {
    return ResponseEntity.of(products.find(id).map(found -> new Liked(id, (long) likes.add(id))));
  }

  @GetMapping("/popular")
  List<Liked> popular() {
    return likes.topTen().stream().map(top -> new Liked(top.value(), (long) top.score())).toList();
  }

  @ExceptionHandler(UnavailableException.class)
  ProblemDetail unavailable() {
    return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, "Try again later.");
  }

  /** A status of its own, since a like that is sent again may count twice. */
  @ExceptionHandler(OutcomeUnknownException.class)
  ProblemDetail outcomeUnknown() {
    return ProblemDetail.forStatusAndDetail(
        HttpStatus.GATEWAY_TIMEOUT, "The request may have been carried out.");
  }
}
