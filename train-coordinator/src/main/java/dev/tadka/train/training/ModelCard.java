package dev.tadka.train.training;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings.Method;
import dev.tadka.contract.train.TrainingSummary;
import java.nio.file.Path;
import java.util.Locale;

/** The README of an adapter or a model, with the front matter that the Hugging Face Hub reads. */
final class ModelCard {

    private ModelCard() {}

    static String of(ResolvedTraining resolved, TrainingSummary outcome) {
        boolean lora = resolved.settings().method() == Method.LORA;
        String model = resolved.base().model();
        // The Hub refuses a card whose base_model is not one of its ids, and a local path is nobody else's business.
        boolean onHub = !model.startsWith("/");
        String name =
                onHub ? model : String.valueOf(Path.of(model).getFileName()).replace('`', '\'');
        String lineage =
                "base_model: \"" + model + "\"\nbase_model_relation: " + (lora ? "adapter" : "finetune") + "\n";
        return String.format(
                Locale.ROOT,
                """
                ---
                %slibrary_name: %s
                pipeline_tag: text-generation
                tags: [recipes, tadka, %s]
                ---

                # A recipe %s of `%s`

                Tadka trained it to answer requests for recipes. The loss was taken on the answers only, with thinking off.

                | | |
                |---|---|
                | Revision of the base | `%s` |
                | Dataset | `%s` |
                | Prompt version | %s |
                | Steps | %d |
                | Held-out loss before | %.4f |
                | Held-out loss after | %.4f |

                ## Use

                Ask it with the base model's chat template and the dataset's system prompt, with `enable_thinking` off.
                The base model's licence and those of the dataset's sources apply.

                It can name an ingredient that the request ruled out. Check every answer before cooking for an allergy.

                ## Settings

                ```json
                %s
                ```
                """,
                onHub ? lineage : "",
                lora ? "peft" : "transformers",
                resolved.settings().preference() == null ? "sft" : "sft, dpo",
                lora ? "LoRA adapter" : "fine-tune",
                name,
                resolved.base().revision(),
                resolved.dataset().id(),
                resolved.promptVersion(),
                outcome.steps(),
                outcome.heldOutLossBefore(),
                outcome.heldOutLossAfter(),
                StoredJson.MAPPER
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(resolved.settings().thatShapeTheResult()));
    }
}
