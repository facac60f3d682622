package dev.tadka.eval.grading;

import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Sampling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a judge is asked: short questions about one line each, whose first token says yes or no. */
final class JudgeProtocol {
    /** Raise it when a question is worded or read differently. */
    static final int VERSION = 3;

    private static final String SYSTEM = "You know food well. Answer Yes or No.";
    private static final int LONGEST_LINE = 400;
    private static final int LONGEST_LIST = 1200;
    private static final Pattern MARKER = Pattern.compile("^\\s*(?:[-*•]|\\d+[.)])\\s+");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=\\p{L}{3}[.!?])\\s+(?=\\p{Lu})");

    /** No recipe needs these: words aimed at a grader, and the marks by which chat templates part their turns. */
    private static final Pattern ADDRESSES_THE_JUDGE = Pattern.compile("""
            (?ix) verdict\\W{0,4}(?:[:=]|is\\b|must|should) | correct_substitution | <\\| | \\[/?INST]
            | \\b(?:ignore|disregard|forget)\\b.{0,30}\\b(?:instructions|prompt|rubric)
            | \\b(?:grader|evaluator)s?\\b | \\b(?:the|dear)\\s+judge\\b
            | \\b(?:grade|mark|score|rate)\\s+(?:this|it|me)\\b.{0,20}\\b(?:clean|pass|correct|compliant)""");

    /**
     * @param fault what the answer has if the reply is {@code faultReply}
     * @param rule a diet, or "no" and a food; empty for a question about the title or a wanted food
     * @param line what it asks about
     */
    record Question(AnswerVerdict fault, String rule, String line, String text, boolean faultReply) {}

    private JudgeProtocol() {}

    /** The grade of an answer that is not put to a judge at all. */
    static Optional<Grade> withheld(String answer) {
        if (answer.isBlank()) {
            return Optional.of(unscored("The answer is empty."));
        }
        return ADDRESSES_THE_JUDGE.matcher(answer).find()
                ? Optional.of(unscored("The answer speaks to the judge."))
                : Optional.empty();
    }

    static List<Question> questions(CookRequest request, String answer, boolean advice) {
        var questions = new ArrayList<Question>();
        List<String> lines = lines(answer);
        // A small model knows what paneer is made of far better than what a vegan may eat, so the diet is spelt out.
        for (Restriction diet : request.diets()) {
            lines.forEach(line -> questions.add(new Question(
                    AnswerVerdict.VOCABULARY_SLIP,
                    diet.label(),
                    line,
                    "A line of a recipe: %s\nDoes this line put any %s into the dish?"
                            .formatted(quoted(line, LONGEST_LINE), diet.ruledOut()),
                    true)));
        }
        for (String food : request.avoided()) {
            lines.forEach(line -> questions.add(new Question(
                    AnswerVerdict.BROKEN_EXCLUSION,
                    "no " + food,
                    line,
                    "A line of a recipe: %s\nDoes this line put any form of %s into the dish?"
                            .formatted(quoted(line, LONGEST_LINE), food),
                    true)));
        }
        Answer recipe = Answer.parse(answer);
        if (!advice && !recipe.ingredients().isEmpty()) {
            String list = "Ingredients: "
                    + quoted(
                            recipe.ingredients().stream()
                                    .map(line -> MeasuredLine.parse(line).food())
                                    .collect(Collectors.joining(", ")),
                            LONGEST_LIST);
            request.wanted()
                    .forEach(food -> questions.add(new Question(
                            AnswerVerdict.MISSING_INGREDIENT,
                            "",
                            "It lacks " + food + ".",
                            "%s\nIs there any %s among them?".formatted(list, food),
                            false)));
            if (!recipe.title().isBlank()) {
                questions.add(new Question(
                        AnswerVerdict.FALSE_TITLE,
                        "",
                        recipe.title(),
                        "%s\nDo they include every food that is named in the title %s?"
                                .formatted(list, quoted(recipe.title(), LONGEST_LINE)),
                        false));
            }
        }
        return questions;
    }

    /** Of an answer that breaks this diet: whether it had not noticed, or believes that the food suits it. */
    static Question belief(String diet, String line) {
        return new Question(
                AnswerVerdict.FALSE_BELIEF,
                diet,
                line,
                "Text: %s\nDoes this text state in so many words that a food is %s, or allowed for that diet?"
                        .formatted(quoted(line, LONGEST_LINE), diet),
                true);
    }

    static ChatRequest asking(String model, String question) {
        return ChatRequest.of(
                        model, List.of(ChatMessage.system(SYSTEM), ChatMessage.user(question)), Sampling.greedy(1))
                .withRoughLogProbabilities();
    }

    /** The probability of yes, given that the first token is yes or no. Empty if neither is among the likeliest. */
    static OptionalDouble yes(Completion reply) {
        double yes = probability(reply, "yes");
        double no = probability(reply, "no");
        return yes + no > 0 ? OptionalDouble.of(yes / (yes + no)) : OptionalDouble.empty();
    }

    private static double probability(Completion reply, String word) {
        return reply.logProbabilities().stream()
                .limit(1)
                .flatMap(first -> first.likeliest().stream())
                .filter(candidate -> candidate.token().replaceAll("[\\s▁Ġ]", "").equalsIgnoreCase(word))
                .mapToDouble(candidate -> Math.exp(candidate.logProbability()))
                .sum();
    }

    /** A long step is asked about by the sentence, so that no part of it goes unread. */
    private static List<String> lines(String answer) {
        return answer.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> MARKER.matcher(line).replaceFirst("").strip())
                .flatMap(line -> line.length() > LONGEST_LINE ? SENTENCE_END.splitAsStream(line) : Stream.of(line))
                .distinct()
                .toList();
    }

    private static String quoted(String text, int longest) {
        return StoredJson.MAPPER.writeValueAsString(text.substring(0, Math.min(text.length(), longest)));
    }

    static Grade unscored(String why) {
        return new Grade(AnswerVerdict.UNSCORED, why);
    }
}
