package dev.tadka.ingestion.read.markdown;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.json.FrontMatter;
import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.Chapter;
import dev.tadka.ingestion.read.outline.Chapters;
import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.outline.Outline;
import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads a Markdown or plain text file: one recipe, or several under their own headings. */
public final class MarkdownReader {

    private final Trees trees;
    private final Outline outline;
    private final Chapters chapters;

    public MarkdownReader(Trees trees, Outline outline, Chapters chapters) {
        this.chapters = chapters;
        this.trees = trees;
        this.outline = outline;
    }

    public void read(String text, Source source) throws Unreadable {
        MemoryCost.MARKDOWN.require(text, source.limits());
        FrontMatter front = FrontMatter.of(text, trees);
        read(front.fields(), MarkdownBlocks.of(front.body()), source);
    }

    /** A document that was saved in another format. */
    public void read(List<Block> blocks, Source source) {
        read(JsonNodeFactory.instance.objectNode(), blocks, source);
    }

    private void read(JsonNode frontMatter, List<Block> blocks, Source source) {
        NamedFieldRecords records = new NamedFieldRecords();
        RecipeDraft draft = records.draft(frontMatter);
        Chapters.Cut cut = chapters.cut(blocks, draft.title());
        if (cut.isSeveral()) {
            if (!draft.ingredients().isEmpty()) {
                source.accept(draft, "front matter", Format.MARKDOWN);
            } else if (records.has(frontMatter, Field.DESCRIPTION)) {
                source.leftOut("front matter", List.of("The description of the whole file"));
            }
            Consumer<RecipeDraft> fromFrontMatter = one -> {
                records.addCredits(frontMatter, one);
                records.addNotes(frontMatter, one);
            };
            cut.report(outline, fromFrontMatter, Source.WHOLE_FILE, Format.MARKDOWN, source);
            return;
        }
        Chapter whole = Chapter.whole(blocks);
        draft.title(whole.title());
        if (!draft.title().equalsIgnoreCase(whole.title())) {
            Facts.introduce(whole.title(), draft);
        }
        draft.title(source.nameAsTitle());
        outline.fill(whole.blocks(), draft);
        if (draft.ingredients().isEmpty()) {
            outline.fillFromProse(whole.blocks(), draft);
        }
        boolean meantAsRecipe = !draft.ingredients().isEmpty()
                || records.has(frontMatter, Field.INGREDIENTS)
                || records.has(frontMatter, Field.STEPS)
                || HeadingRole.INGREDIENTS.isAnnouncedIn(whole.blocks())
                || HeadingRole.STEPS.isAnnouncedIn(whole.blocks());
        if (meantAsRecipe) {
            source.accept(draft, Source.WHOLE_FILE, Format.MARKDOWN);
        } else {
            source.skip("The text has no list of ingredients and no method");
        }
    }
}
