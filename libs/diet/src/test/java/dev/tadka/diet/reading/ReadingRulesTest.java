package dev.tadka.diet.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases that stand beside each rule in the data files. */
class ReadingRulesTest {
    private static final Pattern MARKED = Pattern.compile("\\[(.*?)]");

    static Stream<Arguments> cases() {
        return LineReader.RULES.stream()
                .flatMap(rule ->
                        rule.cases().stream().map(example -> Arguments.of(rule.name(), kindFor(rule), example)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aRuleTakesTheFoodsOfItsExamplesAndNotThoseOfItsCounterexamples(String rule, LineKind kind, String example) {
        List<String> marked = MARKED.matcher(example)
                .results()
                .map(found -> found.group(1).toLowerCase(Locale.ROOT))
                .toList();

        List<FoodMention> mentions = new LineReader(Lexicon.builtIn())
                .read(example.substring(2).replaceAll("[\\[\\]]", ""), kind).mentions().stream()
                        .filter(mention -> marked.contains(mention.words()))
                        .toList();

        assertThat(mentions).as(example).extracting(FoodMention::words).containsAll(marked);
        assertThat(mentions)
                .as("%s %s", rule, example)
                .allMatch(mention -> mention.rule().equals(rule) == example.startsWith("+"));
    }

    @Test
    void everyRuleHasANameOfItsOwnAndAnExample() {
        assertThat(LineReader.RULES).extracting(ReadingRule::name).doesNotHaveDuplicates();
        assertThat(LineReader.RULES)
                .filteredOn(rule -> rule.cases().stream().noneMatch(example -> example.startsWith("+")))
                .extracting(ReadingRule::name)
                .isEmpty();
    }

    private static LineKind kindFor(ReadingRule rule) {
        return rule.kinds().contains(LineKind.STEP)
                ? LineKind.STEP
                : rule.kinds().iterator().next();
    }
}
