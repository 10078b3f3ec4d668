// HeidelTime on one text a line, in one JVM: java -cp JAR RunHeidelTime.java CONFIG LANGUAGE FILE
// It runs without a part-of-speech tagger, so this is the least that it can cost.

import de.unihd.dbs.heideltime.standalone.*;
import de.unihd.dbs.uima.annotator.heideltime.resources.Language;
import java.nio.file.*;
import java.util.Date;
import java.util.logging.LogManager;

public class RunHeidelTime {
    public static void main(String[] arguments) throws Exception {
        LogManager.getLogManager().reset();
        var tagger = new HeidelTimeStandalone(
            Language.getLanguageFromString(arguments[1]), DocumentType.NEWS, OutputType.TIMEML, arguments[0], POSTagger.NO);
        for (var text : Files.readAllLines(Path.of(arguments[2]))) {
            System.out.println(tagger.process(text, new Date(0)));
        }
    }
}
