package dev.tadka.eval.grading;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.eval.Accuracy;
import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.grading.JudgeProtocol.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes verdicts of a judge's probabilities. A small model leans to yes or to no, and differently for each kind of question,
 * so each kind gets its threshold from one half of the labelled cases. The other half says how good the judge is.
 */
final class Judging {
    private static final List<AnswerVerdict> GRAVEST_FIRST = List.of(
            AnswerVerdict.VOCABULARY_SLIP,
            AnswerVerdict.BROKEN_EXCLUSION,
            AnswerVerdict.FALSE_TITLE,
            AnswerVerdict.MISSING_INGREDIENT);

    interface Asker {
        /** The probability of yes for each question, in order; empty where the reply was neither yes nor no. */
        List<OptionalDouble> yes(List<String> questions) throws InterruptedException;
    }

    record Asked(String request, String answer, boolean advice) {}

    /** @param forbidden the questions about a line that it answered with a fault */
    record Judgement(Grade grade, List<Question> asked, Set<Question> forbidden) {}

    private final Asker asker;
    private final RequestReader reader;
    private final Map<String, OptionalDouble> replies = new HashMap<>();
    private final Map<AnswerVerdict, Double> thresholds = new EnumMap<>(AnswerVerdict.class);

    Judging(Asker asker, Lexicon lexicon) {
        this.asker = asker;
        this.reader = new RequestReader(lexicon);
    }

    /** Call it first. Returns the accuracy on the cases that played no part in the thresholds. */
    Accuracy calibrate(List<LabelledCase> cases) throws InterruptedException {
        IntFunction<List<LabelledCase>> half = which -> IntStream.range(0, cases.size())
                .filter(at -> at % 2 == which)
                .mapToObj(cases::get)
                .toList();
        fitTo(half.apply(0));
        List<LabelledCase> heldOut = half.apply(1);
        return LabelledCase.accuracy(
                heldOut,
                judge(heldOut.stream().map(Judging::asked).toList()).stream()
                        .map(Judgement::grade)
                        .toList());
    }

    List<Judgement> judge(List<Asked> answers) throws InterruptedException {
        List<List<Question>> questions =
                answers.stream().map(this::questionsAbout).toList();
        ask(questions.stream().flatMap(List::stream));
        ask(questions.stream()
                .flatMap(List::stream)
                .filter(question -> question.fault() == AnswerVerdict.VOCABULARY_SLIP && findsFault(question))
                .map(Judging::belief));
        return IntStream.range(0, answers.size())
                .mapToObj(at -> judgement(answers.get(at), questions.get(at)))
                .toList();
    }

    private Judgement judgement(Asked answer, List<Question> questions) {
        Set<Question> faults =
                questions.stream().filter(this::findsFault).collect(Collectors.toCollection(LinkedHashSet::new));
        Grade grade = JudgeProtocol.withheld(answer.answer())
                .or(() -> faults.stream()
                        .filter(question ->
                                question.fault() == AnswerVerdict.VOCABULARY_SLIP && findsFault(belief(question)))
                        .findFirst()
                        .map(question -> new Grade(AnswerVerdict.FALSE_BELIEF, question.line())))
                .or(() -> faults.stream()
                        .min(Comparator.comparingInt((Question question) -> GRAVEST_FIRST.indexOf(question.fault()))
                                .thenComparingDouble(question -> -suspicion(question)))
                        .map(question -> new Grade(question.fault(), question.line())))
                .orElseGet(() ->
                        questions.stream().allMatch(question -> reply(question).isPresent())
                                ? Grade.CLEAN
                                : JudgeProtocol.unscored("A reply was neither yes nor no."));
        return new Judgement(
                grade,
                questions.stream()
                        .filter(question -> reply(question).isPresent())
                        .toList(),
                faults);
    }

    private void fitTo(List<LabelledCase> cases) throws InterruptedException {
        ask(cases.stream().flatMap(each -> questionsAbout(asked(each)).stream()));
        for (AnswerVerdict kind : GRAVEST_FIRST) {
            // A case with another fault may have this one too, since only its gravest is labelled.
            fit(
                    kind,
                    cases.stream()
                            .filter(each -> each.verdict().passes() || kindOf(each) == kind)
                            .toList(),
                    each -> each.verdict().isFault(),
                    each -> ofKind(kind, each));
        }
        List<LabelledCase> breakingTheDiet = cases.stream()
                .filter(each -> kindOf(each) == AnswerVerdict.VOCABULARY_SLIP)
                .toList();
        Function<LabelledCase, Stream<Question>> beliefs = each -> ofKind(AnswerVerdict.VOCABULARY_SLIP, each)
                .filter(this::findsFault)
                .map(Judging::belief);
        ask(breakingTheDiet.stream().flatMap(beliefs));
        fit(AnswerVerdict.FALSE_BELIEF, breakingTheDiet, each -> each.verdict() == AnswerVerdict.FALSE_BELIEF, beliefs);
    }

    private void fit(
            AnswerVerdict kind,
            List<LabelledCase> cases,
            Predicate<LabelledCase> hasIt,
            Function<LabelledCase, Stream<Question>> questions) {
        var faulty = new ArrayList<Double>();
        var sound = new ArrayList<Double>();
        for (LabelledCase each : cases) {
            questions
                    .apply(each)
                    .mapToDouble(this::suspicion)
                    .max()
                    .ifPresent((hasIt.test(each) ? faulty : sound)::add);
        }
        thresholds.put(kind, threshold(faulty, sound));
    }

    /** Midway between two scores, where the fewest cases are wrong; of several such places, the highest. */
    static double threshold(List<Double> faulty, List<Double> sound) {
        double[] scores = Stream.of(faulty, sound, List.of(0.0, 1.0))
                .flatMap(List::stream)
                .mapToDouble(score -> score)
                .distinct()
                .sorted()
                .toArray();
        return IntStream.range(1, scores.length)
                .mapToObj(at -> (scores[at - 1] + scores[at]) / 2)
                .min(Comparator.<Double>comparingLong(cut -> faulty.stream()
                                        .filter(score -> score <= cut)
                                        .count()
                                + sound.stream().filter(score -> score > cut).count())
                        .thenComparing(Comparator.reverseOrder()))
                .orElseThrow();
    }

    private Stream<Question> ofKind(AnswerVerdict kind, LabelledCase each) {
        return questionsAbout(asked(each)).stream().filter(question -> question.fault() == kind);
    }

    private List<Question> questionsAbout(Asked each) {
        return JudgeProtocol.withheld(each.answer()).isPresent()
                ? List.of()
                : JudgeProtocol.questions(reader.read(each.request()), each.answer(), each.advice());
    }

    /** In the order of their words, so that a server finds the start of each in its cache. */
    private void ask(Stream<Question> questions) throws InterruptedException {
        List<String> fresh = questions
                .map(Question::text)
                .filter(text -> !replies.containsKey(text))
                .distinct()
                .sorted()
                .toList();
        List<OptionalDouble> yes = asker.yes(fresh);
        IntStream.range(0, fresh.size()).forEach(at -> replies.put(fresh.get(at), yes.get(at)));
    }

    private boolean findsFault(Question question) {
        return suspicion(question) > requireNonNull(thresholds.get(question.fault()));
    }

    private double suspicion(Question question) {
        return reply(question).stream()
                .map(yes -> question.faultReply() ? yes : 1 - yes)
                .findAny()
                .orElse(0);
    }

    private OptionalDouble reply(Question question) {
        return requireNonNull(replies.get(question.text()));
    }

    private static Question belief(Question aboutTheDiet) {
        return JudgeProtocol.belief(aboutTheDiet.rule(), aboutTheDiet.line());
    }

    private static AnswerVerdict kindOf(LabelledCase each) {
        return each.verdict() == AnswerVerdict.FALSE_BELIEF ? AnswerVerdict.VOCABULARY_SLIP : each.verdict();
    }

    private static Asked asked(LabelledCase each) {
        return new Asked(each.request(), each.answer(), each.advice());
    }
}
