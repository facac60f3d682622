package dev.tadka.eval.grading;

import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.eval.replay.InParallel;
import dev.tadka.eval.replay.ReplayedModels;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.PooledModel;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.Sha256;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Puts questions to a model. Its replies are kept, so a judge sits the labelled cases once and a resumed job repeats nothing. */
@Component
public class ModelJudge {
    private final JdbcClient jdbc;
    private final ReplayedModels models;

    ModelJudge(JdbcClient jdbc, ReplayedModels models) {
        this.jdbc = jdbc;
        this.models = models;
    }

    /** Changes with anything that could change a reply, apart from the question. */
    public static String identity(ModelAt judge) {
        return InputKey.of("judge", JudgeProtocol.VERSION)
                .with("model", judge.model())
                .with("revision", judge.revision())
                .hex();
    }

    Judging.Asker asker(ModelAt judge, int concurrency, JobContext job) {
        PooledModel model = models.of(ModelRole.JUDGE, judge);
        String identity = identity(judge);
        return questions -> {
            var done = new AtomicLong();
            job.progress(0, questions.size(), "questions");
            return InParallel.map(questions, concurrency, question -> {
                OptionalDouble yes = ask(model, identity, question);
                job.progress(done.incrementAndGet(), questions.size(), "questions");
                return yes;
            });
        };
    }

    private OptionalDouble ask(PooledModel model, String identity, String question) throws InterruptedException {
        String key = Sha256.of(identity + question);
        Optional<String> kept = jdbc.sql("select reply from judge_replies where question_key = :key")
                .param("key", key)
                .query(String.class)
                .optional();
        if (kept.isPresent()) {
            return OptionalDouble.of(Double.parseDouble(kept.get()));
        }
        OptionalDouble yes;
        try {
            yes = JudgeProtocol.yes(model.complete(JudgeProtocol.asking(model.id(), question)));
        } catch (InferenceFailed failure) {
            if (failure.kind() == InferenceFailed.Kind.PROMPT_TOO_LONG) {
                return OptionalDouble.empty();
            }
            throw failure;
        }
        yes.ifPresent(reply -> jdbc.sql(
                        "insert into judge_replies (question_key, reply) values (:key, :reply) on conflict do nothing")
                .param("key", key)
                .param("reply", Double.toString(reply))
                .update());
        return yes;
    }
}
