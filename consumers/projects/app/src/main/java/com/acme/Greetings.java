package com.acme;

import dev.rubric.annotations.RedisRepository;
import dev.rubric.annotations.Script;

@RedisRepository
interface Greetings {
  @Script(file = "greet.lua", args = "<name>")
  String greet(String name);
}
