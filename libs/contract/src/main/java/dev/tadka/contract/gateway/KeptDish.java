package dev.tadka.contract.gateway;

import java.time.Instant;
import java.util.List;

/** A dish on the cook's shelf. */
public record KeptDish(
        String request, List<String> earlier, Understood understood, Dish recipe, DishMarks marks, Instant createdAt) {}
