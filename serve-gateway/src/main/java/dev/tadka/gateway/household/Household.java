package dev.tadka.gateway.household;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.storage.Choices;
import dev.tadka.gateway.storage.Recent;
import dev.tadka.platform.web.Problems;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** Who lives here or is staying, and what each of them does not eat. */
@Component
public class Household {
    /** Stands for a name beside the rules that hold whoever eats. */
    static final String EVERYONE = "everyone";

    static final String RULES_FOR_EVERYONE = "house-rules";
    private static final int MOST_REMEMBERED = 200;

    private record Reading(Map<String, String> textsByName, String lexicon) {}

    private final Choices choices;
    private final Recent<List<Person>> people;
    private final Supplier<GuardRules> guardRules;
    private final Clock clock;
    private final Map<Reading, MealRules> read = new ConcurrentHashMap<>();

    Household(Choices choices, People people, Supplier<GuardRules> guardRules, Clock clock) {
        this.choices = choices;
        this.people = new Recent<>(people::findAllByOrderByAddedAt);
        this.guardRules = guardRules;
        this.clock = clock;
    }

    /**
     * Callers name those who are away, and not those who eat, so that somebody whom they have not heard of yet still
     * has their rules kept.
     */
    public MealRules rulesWithout(@Nullable List<String> notEating) {
        List<String> away = requireNonNullElse(notEating, List.of());
        for (String name : away) {
            if (people.get().stream().noneMatch(person -> person.name().equalsIgnoreCase(name.strip()))) {
                throw Problems.badField("notEating", "nobody in My rules is called " + name);
            }
        }
        return rulesOf(present()
                .filter(person -> away.stream().map(String::strip).noneMatch(person.name()::equalsIgnoreCase)));
    }

    /** What each may eat alone, by name. Without people, there is only everyone. */
    public Map<String, CookRequest> eachEater() {
        Map<String, CookRequest> each = new LinkedHashMap<>();
        present()
                .forEach(person ->
                        each.put(person.name(), rulesOf(Stream.of(person)).rules()));
        CookRequest forAll = rulesOf(Stream.empty()).rules();
        return each.isEmpty() && forAll.isConstrained() ? Map.of("Everyone", forAll) : each;
    }

    /** An idle replica would otherwise meet an outage with a list of long ago, or with none. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void keepFresh() {
        try {
            var _ = people.get();
        } catch (DataAccessException | TransactionException e) {
            LoggerFactory.getLogger(Household.class).debug("The people are read once the database is back", e);
        }
    }

    String rulesForEveryone() {
        return choices.get(RULES_FOR_EVERYONE).orElse("");
    }

    /** As they are now, guests who have left included. */
    List<Person> reread() {
        return people.reread();
    }

    private Stream<Person> present() {
        return people.get().stream().filter(person -> !person.hasLeft(clock));
    }

    private MealRules rulesOf(Stream<Person> eaters) {
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put(EVERYONE, rulesForEveryone());
        eaters.forEach(person -> texts.put(person.name(), person.rules()));
        Lexicon lexicon = guardRules.get().lexicon();
        if (read.size() > MOST_REMEMBERED) {
            read.clear();
        }
        return read.computeIfAbsent(new Reading(texts, lexicon.hash()), _ -> MealRules.of(texts, lexicon));
    }
}
