package dev.tadka.eval.grading;

import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.eval.replay.InParallel;
import dev.tadka.eval.replay.ReplayedModels;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.PooledModel;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.Sha256;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Has a model grade answers. Its replies are kept, so a judge sits the labelled cases once and a resumed job repeats nothing. */
@Component
public class ModelJudge {
    private final JdbcClient jdbc;
    private final ReplayedModels models;

    public record Pair(String request, String answer) {}

    ModelJudge(JdbcClient jdbc, ReplayedModels models) {
        this.jdbc = jdbc;
        this.models = models;
    }

    /** Changes with anything that could change a reply, apart from the question. */
    public static String identity(ModelAt judge) {
        return InputKey.of("judge", 1)
                .with("model", judge.model())
                .with("revision", judge.revision())
                .with("prompt", JudgeProtocol.SYSTEM + JudgeProtocol.SCHEMA)
                .hex();
    }

    /** One grade for each pair, in order. */
    public List<Grade> grade(ModelAt judge, List<Pair> pairs, int concurrency, JobContext job)
            throws InterruptedException {
        PooledModel model = models.of(ModelRole.JUDGE, judge);
        String identity = identity(judge);
        var done = new AtomicLong();
        job.progress(0, pairs.size(), "judgements");
        return InParallel.map(pairs, concurrency, pair -> {
            Optional<Grade> withheld = JudgeProtocol.withheld(pair.answer());
            Grade grade = withheld.isPresent() ? withheld.get() : ask(model, identity, pair);
            job.progress(done.incrementAndGet(), pairs.size(), "judgements");
            return grade;
        });
    }

    private Grade ask(PooledModel model, String identity, Pair pair) throws InterruptedException {
        ChatRequest question = JudgeProtocol.question(model.id(), pair.request(), pair.answer());
        String key = Sha256.of(identity + question.messages().getLast().content());
        Optional<String> kept = jdbc.sql("select reply from judge_replies where question_key = :key")
                .param("key", key)
                .query(String.class)
                .optional();
        if (kept.isPresent()) {
            return JudgeProtocol.read(kept.get(), pair.answer());
        }
        String reply;
        try {

            reply = model.complete(question).text().replace('\0', ' ');
        } catch (InferenceFailed failure) {
            if (failure.kind() == InferenceFailed.Kind.PROMPT_TOO_LONG) {
                return new Grade(AnswerVerdict.UNSCORED, "The answer is too long for the judge's context.");
            }
            throw failure;
        }
        jdbc.sql("insert into judge_replies (question_key, reply) values (:key, :reply) on conflict do nothing")
                .param("key", key)
                .param("reply", reply)
                .update();
        return JudgeProtocol.read(reply, pair.answer());
    }
}
