package dev.rubric.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an abstract method with no parameters return a value that is given once, to the
 * constructor. Every template of the repository can use it by the method's name. The constructor
 * takes the values of supertypes first, then the others in the order of their declaration.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Bound {}
