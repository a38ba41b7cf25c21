package standin;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;

/** Tells the checker of each read of standard input, by Console, a Scanner or Kotlin's readln. */
final class Keyboard extends FileInputStream {
    static volatile int answersHeard;

    Keyboard() {
        super(FileDescriptor.in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        System.out.flush();
        Marks.reads();
        int count = super.read(buffer, offset, length);
        answersHeard++;
        Numbers.hear(new String(buffer, offset, Math.max(count, 0), "UTF-8").trim());
        return count;
    }
}
