package judged.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Locale;
import java.util.Properties;

/** Loads the program's classes afresh for each run. `mod.rs` describes the requests. */
public final class Serve extends Thread {
    private final String mainClass;
    private int status = 1;

    private Serve(String mainClass) {
        super("main");
        this.mainClass = mainClass;
    }

    public static void main(String[] unused) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        replies.println();
        for (String request; (request = requests.readLine()) != null; ) {
            // The edit comes first. The folder of classes and the main class come last.
            String[] words = request.split("\t");
            System.setProperties((Properties) properties.clone());
            System.setProperty("BISHOPS_EDIT", words[0]);
            Locale.setDefault(locale);
            int status = runOnce(new File(words[words.length - 2]), words[words.length - 1]);
            if (Thread.activeCount() > 1) {
                // A thread that goes on would meddle with the next run.
                Runtime.getRuntime().halt(status);
            }
            replies.println(status);
        }
    }

    private static int runOnce(File classes, String mainClass)
            throws IOException, InterruptedException {
        URL[] path = {classes.toURI().toURL()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(path, library);
                InputStream in = new BufferedInputStream(new FileInputStream(".stdin"));
                PrintStream out = printer(".stdout");
                PrintStream err = printer(".stderr")) {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
            Serve program = new Serve(mainClass);
            program.setContextClassLoader(loader);
            program.start();
            for (Thread other = program; other != null; other = unfinishedThread()) {
                other.join();
            }
            return program.status;
        }
    }

    private static PrintStream printer(String name) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(name)), true, "UTF-8");
    }

    /** One of the threads that Java would wait for before it ends. */
    private static Thread unfinishedThread() {
        Thread[] threads = new Thread[2 * Thread.activeCount()];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    @Override
    public void run() {
        try {
            Class<?> program = Class.forName(mainClass, true, getContextClassLoader());
            Method main = program.getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            status = 0;
        } catch (ReflectiveOperationException error) {
            (error.getCause() == null ? error : error.getCause()).printStackTrace();
        }
    }
}
