package dev.tadka.gateway.household;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.UUID;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for the people of the household. */
@Hidden
@RestController
@RequestMapping("/kitchen/people")
class PersonRoutes {
    private static final int MOST_PEOPLE = 50;

    /** @param version the one that she saw; none for somebody new */
    record Described(
            @NotBlank @Size(max = 40) @Pattern(regexp = "\\P{Cc}*", message = "must be one line")
            String name,

            @NotNull String text,
            @Nullable LocalDate lastDay,
            @Nullable ZoneId zone,
            @Nullable Long version) {
        /** Where it is not known, the zone in which a day ends last. */
        String zoneName() {
            return zone == null ? "-12:00" : zone.getId();
        }
    }

    record ShownPerson(
            UUID id,
            String name,
            @Nullable LocalDate lastDay,
            boolean hasLeft,
            long version,
            @JsonUnwrapped RulesAsRead rules) {
        static ShownPerson of(Person person, Lexicon lexicon, Clock clock) {
            return new ShownPerson(
                    person.id(),
                    person.name(),
                    person.lastDay(),
                    person.hasLeft(clock),
                    person.version(),
                    RulesAsRead.of(person.rules(), lexicon));
        }
    }

    private final People people;
    private final Household household;
    private final Supplier<GuardRules> guardRules;
    private final Clock clock;

    PersonRoutes(People people, Household household, Supplier<GuardRules> guardRules, Clock clock) {
        this.people = people;
        this.household = household;
        this.guardRules = guardRules;
        this.clock = clock;
    }

    @PostMapping
    ShownPerson add(@Valid @RequestBody Described given) {
        if (household.reread().size() >= MOST_PEOPLE) {
            throw refusal("I can keep " + MOST_PEOPLE + " people. Please remove a guest who has left.");
        }
        Person person = checked(UUID.randomUUID(), given);
        return saved(person, () -> {
            people.add(person.id(), person.name(), person.rules(), person.lastDay(), person.zone());
            return 1;
        });
    }

    @PutMapping("/{id}")
    ShownPerson replace(@PathVariable UUID id, @Valid @RequestBody Described given) {
        Person person = checked(id, given);
        return saved(
                person,
                () -> people.replace(
                        id, person.version() - 1, person.name(), person.rules(), person.lastDay(), person.zone()));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(@PathVariable UUID id, @RequestParam long version) {
        people.remove(id, version);
        if (household.reread().stream().anyMatch(person -> person.id().equals(id))) {
            throw changedElsewhere();
        }
    }

    private Person checked(UUID id, Described given) {
        var person = new Person(
                id,
                given.name().strip(),
                RulesAsRead.of(given.text(), guardRules.get().lexicon()).text(),
                given.lastDay(),
                given.zoneName(),
                requireNonNullElse(given.version(), 0L) + 1);
        if (person.name().equalsIgnoreCase(Household.EVERYONE)) {
            throw refusal("Please choose another name than “Everyone”.");
        }
        // Rules that had ended when they were saved would look kept, and hold for no meal.
        if (person.hasLeft(clock)) {
            throw refusal("That last day has passed.");
        }
        return person;
    }

    private ShownPerson saved(Person person, IntSupplier write) {
        try {
            if (write.getAsInt() == 0) {
                throw changedElsewhere();
            }
        } catch (DataIntegrityViolationException sameName) {
            throw refusal("There is somebody called " + person.name() + " already.");
        } finally {
            household.reread();
        }
        return ShownPerson.of(person, guardRules.get().lexicon(), clock);
    }

    private static ErrorResponseException changedElsewhere() {
        return Problems.conflict("Another device has changed these rules.");
    }

    private static ErrorResponseException refusal(String words) {
        return Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, words);
    }
}
