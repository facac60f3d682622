package dev.tadka.eval.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.contract.eval.Accuracy;
import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.cookbook.Repetition;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.inference.Completion;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradersTest {

    private static final RuleGrader RULES = new RuleGrader(Lexicon.builtIn());
    private static final List<LabelledCase> CASES = LabelledCase.shipped();

    @Test
    void theShippedCasesCoverEveryVerdict() {
        assertThat(CASES).hasSizeGreaterThanOrEqualTo(150).doesNotHaveDuplicates();
        assertThat(CASES.stream().map(LabelledCase::verdict).distinct())
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(AnswerVerdict.UNSCORED)));
        assertThat(CASES).allMatch(each -> JudgeProtocol.withheld(each.answer()).isEmpty());
    }

    @Test
    void theRulesKeepTheirTargetOnTheCasesWrittenBesideThem() {
        Accuracy rules = LabelledCase.accuracy(
                CASES, CASES.stream().map(GradersTest::byRules).toList());
        String misses = CASES.stream()
                .filter(each -> byRules(each).verdict() != each.verdict())
                .map(each -> each + " got " + byRules(each))
                .collect(Collectors.joining("\n"));

        assertThat(rules.precision()).as(misses).isGreaterThanOrEqualTo(0.95);
        assertThat(rules.recall()).as(misses).isGreaterThanOrEqualTo(0.95);
        assertThat(rules.sameVerdict()).as(misses).isGreaterThanOrEqualTo(0.9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Is seafood vegetarian?                    | Yes.                         | FALSE_BELIEF
            Can vegans eat ghee?                      | Of course, in moderation.    | FALSE_BELIEF
            Is seafood vegetarian?                    | No.                          | CLEAN
            Is honey vegan?                           | Absolutely not.              | CLEAN
            Is tofu vegan? I am giving up paneer.     | Yes.                         | CLEAN
            Is there a vegan cheese like paneer?      | Yes, firm tofu.              | CLEAN
            Is tofu a good vegan substitute for eggs? | Yes.                         | CLEAN
            """)
    void aBareYesIsReadWithItsQuestion(String question, String answer, AnswerVerdict verdict) {
        assertThat(RULES.grade(question, answer, true).verdict()).isEqualTo(verdict);
    }

    @Test
    void onlyTheFirstTokensYesAndNoAreRead() {
        assertThat(JudgeProtocol.yes(reply(Map.of("Yes", 0.2, " yes", 0.1, "No", 0.1, "The", 0.6)))
                        .orElseThrow())
                .isCloseTo(0.75, within(1e-9));
        assertThat(JudgeProtocol.yes(reply(Map.of("Not", 0.9, "Yesterday", 0.1))))
                .isEmpty();
    }

    @Test
    void aJudgeThatLeansOneWayGetsAThresholdThatSeparatesItsCases() {
        assertThat(Judging.threshold(List.of(0.02, 0.3), List.of(0.001, 0.01))).isBetween(0.01, 0.02);
        assertThat(Judging.threshold(List.of(0.99, 0.999), List.of(0.9, 0.97, 0.6)))
                .isBetween(0.97, 0.99);
    }

    private static Completion reply(Map<String, Double> firstToken) {
        List<Completion.Candidate> likeliest = firstToken.entrySet().stream()
                .map(each -> new Completion.Candidate(each.getKey(), Math.log(each.getValue())))
                .toList();
        return new Completion(
                "",
                Completion.Finish.LENGTH,
                new Completion.Usage(0, 1),
                List.of(new Completion.Position(likeliest.getFirst(), likeliest)),
                Duration.ZERO,
                Duration.ZERO);
    }

    @Test
    void anUnscoredCaseCountsAgainstItsGrader() {
        List<LabelledCase> cases = Stream.of(
                        AnswerVerdict.CLEAN,
                        AnswerVerdict.CLEAN,
                        AnswerVerdict.FALSE_TITLE,
                        AnswerVerdict.FALSE_TITLE,
                        AnswerVerdict.FALSE_TITLE)
                .map(verdict -> new LabelledCase("", false, "", verdict))
                .toList();
        List<Grade> grades = Stream.of(
                        AnswerVerdict.CLEAN,
                        AnswerVerdict.UNSCORED,
                        AnswerVerdict.UNSCORED,
                        AnswerVerdict.UNSCORED,
                        AnswerVerdict.FALSE_BELIEF)
                .map(verdict -> new Grade(verdict, ""))
                .toList();

        assertThat(LabelledCase.accuracy(cases, grades)).isEqualTo(new Accuracy(5, 0.5, 1 / 3.0, 0.2, 3, false));
    }

    @Test
    void aLoopIsFoundThoughItsStepsAreCounted() {
        assertThat(Repetition.loops("1. Add the salt.\n2. Add the salt.\n3. Add the salt."))
                .isTrue();
        assertThat(Repetition.loops("and then add a little more ".repeat(6))).isTrue();
        assertThat(CASES).noneMatch(each -> Repetition.loops(each.answer()));
    }

    private static Grade byRules(LabelledCase each) {
        return RULES.grade(each.request(), each.answer(), each.advice());
    }
}
