package dev.tadka.cookbook.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A misspelt name in a data file would silently switch a rule off. */
class AdaptationRulesTest {
    private final Lexicon lexicon = Lexicon.builtIn();
    private final AdaptationRules book = AdaptationRules.of(lexicon);
    private final List<Rule> signs =
            book.signs().values().stream().flatMap(List::stream).toList();
    private final List<Rule> rules = Stream.of(
                    book.substitutions(), book.additions(), book.tastes(), book.ways(), signs)
            .flatMap(List::stream)
            .toList();

    @Test
    void everySignIsDefinedAndUsed() {
        List<String> used = rules.stream()
                .flatMap(rule -> rule.listed("if").stream())
                .flatMap(part -> Stream.of(part.replaceFirst("^not ", "").split("\\|")))
                .filter(sign -> !Set.of("named", "first", "minor", "bulk").contains(sign))
                .distinct()
                .toList();

        assertThat(used).containsExactlyInAnyOrderElementsOf(book.signs().keySet());
    }

    @Test
    void everyFamilyHasTheNameThatTheLexiconGivesIt() {
        Stream<String> families = rules.stream()
                .flatMap(rule -> Stream.of("has", "is", "beside").flatMap(label -> rule.listed(label).stream()));

        assertThat(families.filter(name -> lexicon.find(name)
                        .filter(food -> food.name().equals(name))
                        .isEmpty()))
                .isEmpty();
    }

    @Test
    void everyFoodIsKnown() {
        Stream<String> changed = Stream.concat(
                book.substitutions().stream()
                        .flatMap(rule ->
                                Stream.of(rule.heading().split(" -> ", -1)[0].split(", "))),
                rules.stream()
                        .flatMap(rule ->
                                Stream.of("foods", "also", "or add").flatMap(label -> rule.listed(label).stream())));
        Stream<String> brought = Stream.concat(book.substitutions().stream(), book.additions().stream())
                .flatMap(rule -> Stream.of(rule.options(), rule.listed("or if asked"), rule.listed("with"))
                        .flatMap(List::stream))
                .filter(name -> !name.contains("*")
                        && !Set.of("nothing", "unmade", "same amount", "as it is", "own mix")
                                .contains(name));

        assertThat(changed.filter(name -> !name.equals("anything else")
                        && lexicon.find(name.replaceFirst("^any ", "")).isEmpty()))
                .isEmpty();
        assertThat(brought.filter(name -> Line.read(name, 0, lexicon).food().isEmpty()
                        || !lexicon.readIngredientLine(name).unknown().isEmpty()))
                .isEmpty();
    }
}
