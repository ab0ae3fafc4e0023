<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Sums" tests="36" failures="17" errors="0" skipped="1">
  <testsuite name="ana" tests="12" failures="0" errors="0" skipped="0">
    <properties><property name="score" value="16"/><property name="max_score" value="15"/></properties>
    <testcase classname="ana" name="sum-1 [ana]"/>
    <testcase classname="ana" name="sum-2 [ana]"/>
    <testcase classname="ana" name="odd and even [ana]"/>
    <testcase classname="ana" name="total [ana]"/>
    <testcase classname="ana" name="mixed [ana]"/>
    <testcase classname="ana" name="copy [ana]"/>
    <testcase classname="ana" name="parity is told [ana]"/>
    <testcase classname="ana" name="one label [ana]"/>
    <testcase classname="ana" name="File name [ana]"/>
    <testcase classname="ana" name="Opening comment [ana]"/>
    <testcase classname="ana" name="No banned instructions [ana]"/>
    <testcase classname="ana" name="Checks [ana]"/>
  </testsuite>
  <testsuite name="ben" tests="12" failures="8" errors="0" skipped="0">
    <properties><property name="score" value="5"/><property name="max_score" value="15"/></properties>
    <testcase classname="ben" name="sum-1 [ben]"/>
    <testcase classname="ben" name="sum-2 [ben]"><failure message="wrong output">tests/sum-2.transcript:5:23: error: wrong output after reading &quot;23&quot; (input line 2)
    {{label = /[a-z]+/}} 43 is odd
                          ^
    (- expected, + the closest line printed)
    - &quot;{{label = /[a-z]+/}} 43 is odd\n&quot;
    + &quot;Sum 460 is even\n&quot;
            ^
homework.s:29: note: this line printed the first wrong character
    syscall
</failure></testcase>
    <testcase classname="ben" name="odd and even [ben]"><failure message="wrong output">tests/odd.transcript:5:7: error: wrong output after reading &quot;2&quot; (input line 2)
    Sum   3 is {{parity = *}}
          ^
    (- expected, + the closest line printed)
    - &quot;Sum   3 is {{parity = *}}\n&quot;
    + &quot;Sum 2 is even\n&quot;
           ^
homework.s:29: note: this line printed the first wrong character
    syscall
</failure></testcase>
    <testcase classname="ben" name="total [ben]"/>
    <testcase classname="ben" name="mixed [ben]"/>
    <testcase classname="ben" name="copy [ben]"/>
    <testcase classname="ben" name="parity is told [ben]"><failure message="not met">this comparison takes in hidden tests, so no details are shown
</failure></testcase>
    <testcase classname="ben" name="one label [ben]"><failure message="not met">the test `sum-2` must first pass
</failure></testcase>
    <testcase classname="ben" name="File name [ben]"><failure message="not met">the file is called `homework.s`, but its name should be like `sums.s`
</failure></testcase>
    <testcase classname="ben" name="Opening comment [ben]"><failure message="not met">the opening comment needs 5 words, and has 1
nothing in the opening comment matches `[Aa]uthor`
</failure></testcase>
    <testcase classname="ben" name="No banned instructions [ben]"><failure message="not met">homework.s:24:9: error: `mul` is not allowed in this assignment
            mul     $s0, $s0, $v0
            ^~~~~~~~~~~~~~~~~~~~~
</failure></testcase>
    <testcase classname="ben" name="Checks [ben]"><failure message="not met">homework.s:47:9: warning: `total` returns without restoring $s1 [saved-registers]
            jr      $ra
            ^~~~~~~~~~~
homework.s:39:9: note: $s1 was last set here, to 9; the caller had 0
            li      $s1, 9
            ^~~~~~~~~~~~~~
note: call stack: `total` called at the test:16
help: save $s1 on the stack on entry, and load it back from the same slot before returning
</failure></testcase>
  </testsuite>
  <testsuite name="cal" tests="12" failures="9" errors="0" skipped="1">
    <properties><property name="score" value="2"/><property name="max_score" value="15"/></properties>
    <testcase classname="cal" name="sum-1 [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="sum-2 [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="odd and even [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="total [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="mixed [cal]"><skipped message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</skipped></testcase>
    <testcase classname="cal" name="copy [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="parity is told [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="one label [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="File name [cal]"/>
    <testcase classname="cal" name="Opening comment [cal]"/>
    <testcase classname="cal" name="No banned instructions [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <testcase classname="cal" name="Checks [cal]"><failure message="did not assemble">did not assemble: sum.s:2: unknown instruction `addd`</failure></testcase>
    <system-err>sum.s:2:9: error: unknown instruction `addd`
    main:   addd    $t0, $t0, $t0
            ^~~~
help: did you mean `add`?
</system-err>
  </testsuite>
</testsuites>
