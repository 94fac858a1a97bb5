package javax.annotation;

/** The generated code is marked with this, which an app gets from jakarta.annotation-api. */
public @interface Generated {
  String value();

  String date() default "";

  String comments() default "";
}
