package dev.tadka.gen.plan;

import dev.tadka.contract.gen.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The dishes that suit one task, shuffled and dealt in turn, so that each is used before any is used again. */
final class ShuffledDishes {
    private final Task task;
    private final List<SourceDish> dishes = new ArrayList<>();
    private int top;

    ShuffledDishes(Task task, List<SourceDish> all, Random random) {
        this.task = task;
        all.stream().filter(dish -> suits(task, dish)).forEach(dishes::add);
        Collections.shuffle(dishes, random);
    }

    Task task() {
        return task;
    }

    int size() {
        return dishes.size();
    }

    SourceDish deal() {
        SourceDish dish = dishes.get(top);
        top = (top + 1) % dishes.size();
        return dish;
    }

    private static boolean suits(Task task, SourceDish dish) {
        return switch (task) {
            case REGIONAL -> dish.regional();
            case ADAPT -> dish.hasAnimalProducts();
            case RECIPE, PANTRY, CROSSOVER, SUBSTITUTION, NUTRITION, TECHNIQUE -> true;
        };
    }
}
