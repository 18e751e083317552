package dev.rubric;

/**
 * A place on Earth, as GEOPOS and WITHCOORD give it.
 *
 * @param longitude degrees east
 * @param latitude degrees north
 */
public record GeoPoint(double longitude, double latitude) {}
