package dev.tadka.cookbook.sense;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some foods and their kinds, less others. {@code foods.txt} names the groups and explains how one is written. */
record FoodGroup(List<String> names, List<FoodGroup> groups, List<FoodGroup> less) {
    private static final Map<String, FoodGroup> NAMED = new HashMap<>();

    static {
        for (DataBlock block : DataBlock.in(FoodGroup.class, "foods.txt")) {
            NAMED.put(block.heading(), of(String.join(", ", block.lines())));
        }
    }

    static FoodGroup named(String name) {
        return requireNonNull(NAMED.get(name), name);
    }

    static FoodGroup of(String list) {
        var group = new FoodGroup(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (String item : list.isEmpty() ? List.<String>of() : List.of(list.split(", |/"))) {
            if (item.startsWith("-")) {
                group.less.add(of(item.substring(1)));
            } else if (item.startsWith("@")) {
                group.groups.add(named(item.substring(1)));
            } else {
                group.names.add(Lexicon.builtIn().require(item).name());
            }
        }
        return group;
    }

    /** Whether the food is one of these, or a kind of one. */
    boolean has(@Nullable Ingredient food) {
        if (food == null) {
            return false;
        }
        var lineage = new HashSet<>(food.families());
        lineage.add(food.name());
        return has(lineage);
    }

    private boolean has(Set<String> lineage) {
        return (!Collections.disjoint(lineage, names) || groups.stream().anyMatch(group -> group.has(lineage)))
                && less.stream().noneMatch(group -> group.has(lineage));
    }

    /** The same, or whether it is made with one: ketchup has tomato. */
    boolean isIn(Ingredient food) {
        return has(food) || (less.isEmpty() && names.stream().anyMatch(food::holdsNamed));
    }
}
