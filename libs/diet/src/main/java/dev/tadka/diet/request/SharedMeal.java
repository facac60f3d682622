package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The rules of several people who eat from one pot. */
public final class SharedMeal {
    private SharedMeal() {}

    /**
     * Rules out all that any of them does. An exception stays only where it frees no food that another refuses: one
     * person's "ghee is fine" must not lift another's allergy to milk.
     */
    public static CookRequest rulesOf(List<CookRequest> eaters, Lexicon lexicon) {
        List<String> allergies = all(eaters, CookRequest::allergies);
        List<String> exclusions = all(eaters, CookRequest::exclusions).stream()
                .filter(food -> !allergies.contains(food))
                .toList();
        Set<Restriction> diets = Set.copyOf(all(eaters, CookRequest::diets));
        Function<List<String>, CookRequest> excepting =
                foods -> new CookRequest(diets, exclusions, allergies, List.of(), null, null, foods);
        return excepting.apply(all(eaters, CookRequest::allowed).stream()
                .filter(food ->
                        eaters.stream().allMatch(eater -> keeps(excepting.apply(List.of(food)), eater, food, lexicon)))
                .toList());
    }

    private static boolean keeps(CookRequest meal, CookRequest eater, String exception, Lexicon lexicon) {
        var shared = new Rules(lexicon, meal);
        var own = new Rules(lexicon, eater);
        return !(own.forbid(exception) && !eater.allowed().contains(exception))
                && lexicon.ingredients().stream().allMatch(food -> !own.forbid(food) || shared.forbid(food));
    }

    private static <T> List<T> all(List<CookRequest> eaters, Function<CookRequest, Collection<T>> part) {
        return eaters.stream().map(part).flatMap(Collection::stream).distinct().toList();
    }
}
