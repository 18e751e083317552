package dev.rubric;

/**
 * What GEOSEARCH finds when it is given both WITHDIST and WITHCOORD.
 *
 * @param member the name of the place
 * @param distance from the centre of the search, in the search's unit
 * @param point where the place is
 */
public record GeoHit<T>(T member, double distance, GeoPoint point) {}
