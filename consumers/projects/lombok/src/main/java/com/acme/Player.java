package com.acme;

import lombok.Value;

@Value
class Player {
  long id;
  String name;
}
