package dev.tadka.eval.grading;

import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Replies to the questions about the labelled cases as their labels have it. */
public final class KnowingJudge {
    private final Map<String, Boolean> replies = new HashMap<>();

    public KnowingJudge() {
        var reader = new RequestReader(Lexicon.builtIn());
        var rules = new RuleGrader(Lexicon.builtIn());
        for (LabelledCase each : LabelledCase.shipped()) {
            String evidence =
                    rules.grade(each.request(), each.answer(), each.advice()).evidence();
            boolean believes = each.verdict() == AnswerVerdict.FALSE_BELIEF;
            for (JudgeProtocol.Question question :
                    JudgeProtocol.questions(reader.read(each.request()), each.answer(), each.advice())) {
                boolean fault = question.fault() == (believes ? AnswerVerdict.VOCABULARY_SLIP : each.verdict())
                        && (question.rule().isEmpty()
                                || evidence.contains(question.line())
                                || question.line().contains(evidence));
                replies.put(question.text(), fault == question.faultReply());
                if (fault) {
                    replies.put(
                            JudgeProtocol.belief(question.rule(), question.line())
                                    .text(),
                            believes);
                }
            }
        }
    }

    public Optional<Boolean> yes(String question) {
        return Optional.ofNullable(replies.get(question));
    }
}
