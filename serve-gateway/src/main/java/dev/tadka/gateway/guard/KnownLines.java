package dev.tadka.gateway.guard;

import java.util.stream.Stream;

/** Ingredient lines of real recipes, from which the guard learns how much of a food is usual. */
@FunctionalInterface
public interface KnownLines {
    KnownLines NONE = _ -> Stream.empty();

    /** Lines that may name the food, likeliest first. */
    Stream<String> near(String food);
}
