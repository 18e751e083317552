module com.acme {
  requires dev.rubric;
}
