package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Set;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;

/** A card as the bytes that the index keeps beside each recipe. */
@SuppressWarnings("EnumOrdinal") // The index is a cache, whose version changes with these enums.
final class SearchCardFormat {
    private SearchCardFormat() {}

    static BytesRef write(SearchCard card) throws IOException {
        var out = new ByteBuffersDataOutput();
        out.writeVInt(card.names().size());
        for (Name name : card.names()) {
            out.writeVInt(name.source().ordinal());
            out.writeString(name.sound());
            out.writeVInt(name.terms().size());
            for (Term term : name.terms()) {
                out.writeVInt(term.part().ordinal());
                out.writeString(term.key());
            }
        }
        out.writeSetOfStrings(card.tags());
        out.writeVInt(card.foods().size());
        for (Food food : card.foods()) {
            out.writeString(food.ingredient().name());
            out.writeVInt(card.mainFoods().contains(food) ? 1 : 0);
        }
        out.writeVInt(card.minutes());
        return new BytesRef(out.toArrayCopy());
    }

    static SearchCard read(BytesRef bytes, TermReader reader) throws IOException {
        var in = new ByteArrayDataInput(bytes.bytes, bytes.offset, bytes.length);
        var names = new ArrayList<Name>();
        for (int left = in.readVInt(); left > 0; left--) {
            Name.Source source = Name.Source.values()[in.readVInt()];
            String sound = in.readString();
            var terms = new ArrayList<Term>();
            for (int count = in.readVInt(); count > 0; count--) {
                terms.add(new Term(Part.values()[in.readVInt()], in.readString(), 0, 0, true));
            }
            names.add(new Name(source, terms, sound));
        }
        Set<String> tags = in.readSetOfStrings();
        var foods = new ArrayList<Food>();
        var mainFoods = new ArrayList<Food>();
        for (int left = in.readVInt(); left > 0; left--) {
            Optional<Food> food = reader.food(in.readString());
            food.ifPresent(foods::add);
            if (in.readVInt() == 1) {
                food.ifPresent(mainFoods::add);
            }
        }
        return new SearchCard(names, tags, foods, mainFoods, in.readVInt());
    }
}
