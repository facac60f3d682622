package dev.tadka.ingest.read.markdown;

import dev.tadka.ingest.read.Format;
import dev.tadka.ingest.read.json.FrontMatter;
import dev.tadka.ingest.read.json.Trees;
import dev.tadka.ingest.read.outline.Block;
import dev.tadka.ingest.read.outline.Chapter;
import dev.tadka.ingest.read.outline.Outline;
import dev.tadka.ingest.read.outline.PlainTitles;
import dev.tadka.ingest.read.outline.Role;
import dev.tadka.ingest.read.recipe.Draft;
import dev.tadka.ingest.read.recipe.Field;
import dev.tadka.ingest.read.recipe.Records;
import dev.tadka.ingest.read.recipe.Source;
import java.util.List;

/** Reads a Markdown or plain text file: one recipe, or several under their own headings. */
public final class MarkdownReader {

    private final Trees trees;
    private final Outline outline;

    public MarkdownReader(Trees trees, Outline outline) {
        this.trees = trees;
        this.outline = outline;
    }

    public void read(String text, Source source) {
        FrontMatter front = FrontMatter.of(text, trees);
        Records records = new Records();
        Draft draft = records.draft(front.fields());
        List<Block> blocks = MarkdownBlocks.of(front.body());
        List<Chapter> several = Chapter.several(PlainTitles.promoted(blocks));
        // A titled page with two lists of ingredients is one dish in two parts.
        if (several.size() > (draft.title().isEmpty() ? 0 : 3)) {
            for (int i = 0; i < several.size(); i++) {
                Draft one = new Draft();
                one.title(several.get(i).title());
                fill(several.get(i).blocks(), one);
                records.addCredits(front.fields(), one);
                source.accept(one, "recipe " + (i + 1), Format.MARKDOWN);
            }
            return;
        }
        Chapter whole = Chapter.whole(blocks);
        draft.title(whole.title());
        draft.title(source.nameAsTitle());
        fill(whole.blocks(), draft);
        boolean meantAsRecipe = !draft.ingredients().isEmpty()
                || records.has(front.fields(), Field.INGREDIENTS)
                || records.has(front.fields(), Field.STEPS)
                || Outline.announces(whole.blocks(), Role.INGREDIENTS)
                || Outline.announces(whole.blocks(), Role.STEPS);
        if (meantAsRecipe) {
            source.accept(draft, Source.WHOLE_FILE, Format.MARKDOWN);
        } else {
            source.skip("The text has no list of ingredients and no method");
        }
    }

    private void fill(List<Block> blocks, Draft draft) {
        outline.fill(blocks, draft);
        if (draft.ingredients().isEmpty()) {
            outline.fillFromProse(blocks, draft);
        }
    }
}
