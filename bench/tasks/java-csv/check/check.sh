javac -d /tmp/classes src/*.java Hidden.java && java -cp /tmp/classes Hidden
