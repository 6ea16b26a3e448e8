import { expect, test } from 'vitest';
import { folderWith, judgeRun } from '../../dev/testing/cli.ts';
import { lacks } from '../../dev/testing/toolchains.ts';

// One class for each language passes every kind of value through its driver, since each build takes seconds.

const STATEMENT = String.raw`
Input
["Box","next","half","quoted","first","wrap","prepend","flags"]
[[9007199254740000],[],[3],["é \"\\"],[[["a","b"],["c"]]],[[1,null,2]],[[2,3]],[[true,false]]]
Output
[null,9007199254740001,1.50000,["é \"\\"],"a",[0,1,null,null,2],[1,2,3],[true,false]]

Input
["Box","first"]
[[0],[[]]]
Output
[null,"a"]
`;

/** The third line of each fails on an empty grid. */
const SOURCES = {
  cpp: `using ll = long long;
class Box { ll n; public: Box(ll n) : n(n) {}
char first(vector<vector<char>>& grid) { return grid.at(0)[0]; }
ll next() { return n + 1; } double half(double x) { return x / 2; }
vector<string> quoted(const string &s) { return {s}; } vector<bool> flags(vector<bool> all) { return all; }
TreeNode *wrap(TreeNode *root) { return new TreeNode(0, root, nullptr); }
ListNode* prepend(ListNode* head) { return new ListNode(1, head); } };
int main() { return 1; }`,
  java: `package notes;
public class Box { long n; Box(long n) { this.n = n; }
char first(char[][] grid) { return grid[0][0]; }
long next() { return n + 1; } double half(double x) { return x / 2; }
List<String> quoted(String s) { return List.of(new Pair<>(s, 1).getKey()); } List<Boolean> flags(List<Boolean> all) { return all; }
TreeNode wrap(TreeNode root) { return new TreeNode(0, root, null); }
ListNode prepend(ListNode head) { return new ListNode(1, head); } }`,
  go: `type Box struct{ n int64 }
func Constructor(n int64) Box { return Box{n} }
func (b *Box) First(grid [][]byte) byte { return grid[0][0] }
func (b Box) Next() int64 { return max(b.n+1, 0) }
func (b *Box) Half(x float64) float64 { return x / math.Sqrt(4) }
func (b *Box) Quoted(s string) (list []string) { return append(list, s) }
func (b *Box) Flags(all []bool) []bool { return all }
func (b *Box) Wrap(root *TreeNode) *TreeNode { return &TreeNode{0, root, nil} }
func (b *Box) Prepend(head *ListNode) *ListNode { return &ListNode{1, head} }
func main() {}`,
  rs: `use std::{cell::RefCell, rc::Rc}; struct Box_ { n: i64 }
impl Box_ { fn new(n: i64) -> Self { Self { n } }
fn first(&self, grid: Vec<Vec<char>>) -> char { grid[0][0] }
fn next(&mut self) -> i64 { self.n + 1 } fn half(&self, x: f64) -> f64 { x / 2.0 }
fn quoted(&self, s: &str) -> Vec<String> { vec![s.into()] } fn flags(&self, all: &[bool]) -> Vec<bool> { all.to_vec() }
fn wrap(&self, root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> { Some(Rc::new(RefCell::new(TreeNode { val: 0, left: root, right: None }))) }
fn prepend(&self, head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { Some(Box::new(ListNode { val: 1, next: head })) } }
fn main() {}`,
  py: `class Box:
    def __init__(self, n): self.n = n
    def first(self, grid: List[List[str]]) -> str: return grid[0][0]
    def next(self): return self.n + 1
    def half(self, x: float): return x / 2
    def quoted(self, s): return deque([s])
    def flags(self, all): return all
    def wrap(self, root: Optional[TreeNode]): return TreeNode(0, root)
    def prepend(self, head):
        """:type head: ListNode"""
        return ListNode(1, next=head)`,
  ts: `class Box {
constructor(private n: number) {}
first(grid: string[][]): string { return grid[0][0]; }
next() { return this.n + 1; } half(x: number) { return x / 2; } flags(all: boolean[]) { return all; }
quoted(s: string) { return new Queue([s]).toArray(); }
wrap(root: TreeNode | null) { return new TreeNode(0, root); }
/** @param {ListNode} head */
prepend(head) { return new ListNode(1, head); } }`,
  rb: `class Box
def initialize(n) @n = n end
def first(grid) grid[0][0] end
def next() @n + 1 end
# @param {Float} x
def half(x) x / 2 end
def quoted(s) Set[s].to_a end
def flags(all) all end
# @param {TreeNode} root
def wrap(root) TreeNode.new(0, root) end
=begin
  :type head: ListNode
=end
def prepend(head) ListNode.new(1, head) end
end`,
};
const LANGUAGES = { rs: 'rust', py: 'python', ts: 'typescript', rb: 'ruby' };

for (const [extension, source] of Object.entries(SOURCES)) {
  test.skipIf(await lacks(LANGUAGES[extension] ?? extension))(
    `every kind of value in .${extension}`,
    async () => {
      const file = `1.box.${extension}`;
      const { result } = await judgeRun(folderWith({ 'question.md': STATEMENT, [file]: source }), [file]);
      expect(result).toMatchObject({ tests: [{ verdict: 'AC' }, { verdict: 'RE' }] });
      // C++ has no stack trace without --debug.
      if (extension !== 'cpp') expect(result.tests[1].location).toMatchObject({ file, line: 3 });
    },
  );
}

const IN_PLACE = {
  'problem.yaml': 'function: doubleAll',
  '1.in': '2\n[[1, 2]]\n[[]]',
  '1.out': 'Case #1: [2, 4]\nCase #2: []',
};

/** Each has its `2` on its second line. */
const WORKSPACE_SOURCES = {
  cpp: 'void doubleAll(vector<int>& list) {\nfor (int& n : list) n *= 2; }',
  java: 'class Kata { static void doubleAll(int[] list) {\nArrays.setAll(list, at -> list[at] * 2); } }',
  go: 'func doubleAll(list []int) {\nfor at := range list { list[at] *= 2 } }',
  rs: 'fn double_all(list: &mut Vec<i32>) {\nfor n in list { *n *= 2 } }',
};

for (const [extension, source] of Object.entries(WORKSPACE_SOURCES)) {
  test.skipIf(await lacks(LANGUAGES[extension] ?? extension))(
    `a function: problem in .${extension}`,
    async () => {
      const [right, broken] = [`a.${extension}`, `b.${extension}`];
      const files = {
        ...IN_PLACE,
        '2.in': '1\n[["a"]]',
        '2.out': 'Case #1: []',
        [right]: source,
        [broken]: source.replace(' 2', ' two'),
      };
      expect((await judgeRun(folderWith(files), [right, broken])).results).toMatchObject([
        { tests: [{ verdict: 'AC' }, { verdict: 'JE' }] },
        { verdict: 'CE', location: { file: broken, line: 2 } },
      ]);
    },
  );
}

/** Each adds the number of calls on its object, which is 0 only if a second object decodes. */
const CODECS = {
  cpp: `class Codec { int calls = 0; public: string serialize(TreeNode* root) { calls++; return to_string(root->val); }
TreeNode* deserialize(string& text) { return new TreeNode(stoi(text) + calls); } };`,
  java: `public class Codec { int calls; public String serialize(TreeNode root) { calls++; return "" + root.val; }
public TreeNode deserialize(String text) { return new TreeNode(Integer.parseInt(text) + calls); } }`,
  go: `type Codec struct{ calls int }
func Constructor() Codec { return Codec{} }
func (c *Codec) serialize(root *TreeNode) string { c.calls++; return strconv.Itoa(root.Val) }
func (c *Codec) deserialize(text string) *TreeNode { val, _ := strconv.Atoi(text); return &TreeNode{Val: val + c.calls} }`,
  rs: `use std::{cell::RefCell, rc::Rc}; struct Codec { calls: i32 }
impl Codec { fn new() -> Self { Self { calls: 0 } }
fn serialize(&mut self, root: Option<Rc<RefCell<TreeNode>>>) -> String { self.calls += 1; root.unwrap().borrow().val.to_string() }
fn deserialize(&self, text: String) -> Option<Rc<RefCell<TreeNode>>> { Some(Rc::new(TreeNode::new(text.parse::<i32>().unwrap() + self.calls).into())) } }`,
  py: `class Codec:
    calls = 0
    def serialize(self, root): self.calls += 1; return str(root.val)
    def deserialize(self, text): return TreeNode(int(text) + self.calls)`,
  rb: `class Codec
def serialize(root) @calls = 1; root.val.to_s end
def deserialize(text) TreeNode.new(text.to_i + @calls.to_i) end
end`,
};

for (const [extension, source] of Object.entries(CODECS)) {
  test.skipIf(await lacks(LANGUAGES[extension] ?? extension))(`a codec in .${extension}`, async () => {
    const statement = 'Input: root = [7]\nOutput: [7]\nInput: root = [7,8]\nOutput: [7,8]';
    const folder = folderWith({ 'question.md': statement, [`a.${extension}`]: source });
    const { result } = await judgeRun(folder, [`a.${extension}`]);
    expect(result.tests).toMatchObject([{ verdict: 'AC' }, { verdict: 'WA' }]);
  });
}
