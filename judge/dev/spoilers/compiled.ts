import { outlineGo } from '../../functions/languages/go/outline.ts';
import type { Method, Signature } from '../../functions/signature.ts';
import { isNode } from '../../functions/types.ts';

// The solution's class or function gets another name, and one of the old name passes each call on to it.

const REAL = 'Real_';

function renamed(code: string, names: string[]): string {
  return code.replace(new RegExp(`(?<![.\\w])(${names.join('|')})\\b`, 'g'), `${REAL}$1`);
}

const argsOf = ({ parameters }: Method) => parameters.map((_, at) => `arg${at}`);
const declared = ({ parameters }: Method, write: (name: string, type: string) => string) =>
  parameters.map(({ type }, at) => write(`arg${at}`, type.spelling));
const ownerOf = ({ methods }: Signature) => methods[0]?.owner ?? '';

/** The statements of a wrapper, given how its language spoils a variable and declares one. */
function body(
  method: Method,
  { result }: Signature,
  call: string,
  spoil: (name: string) => string,
  declare: string,
) {
  if (method.returns.base !== 'void')
    return `${declare} result = ${call}; ${spoil('result')}; return result;`;
  return `${call}; ${result === 'argument' ? `${spoil('arg0')};` : ''}`;
}

const CPP = `
template <class T> void spoil_(T& value) { value = value + 1; }
void spoil_(double& value) { value += fabs(value) + 1; }
void spoil_(bool& value) { value = !value; }
void spoil_(string& value) { value += '?'; }
template <class T> void spoil_(T*& node) { if (node) node->val++; else node = new T(0); }
template <class T> void spoil_(vector<T>& list) {
  if (list.empty()) list.emplace_back();
  T last = list.back(); spoil_(last); list.back() = last;
}`;

export function cpp(code: string, signature: Signature): string {
  const owner = ownerOf(signature);
  const members = signature.methods.map((method) => {
    const [args, parameters] = [argsOf(method), declared(method, (name, type) => `${type} ${name}`)];
    if (method.kind === 'constructor') return `${owner}(${parameters}) : ${REAL}${owner}(${args}) {}`;
    const statements = body(
      method,
      signature,
      `${REAL}${owner}::${method.name}(${args})`,
      (it) => `spoil_(${it})`,
      'auto',
    );
    return `${method.returns.spelling} ${method.name}(${parameters}) { ${statements} }`;
  });
  return `${renamed(code, [owner])}\n${CPP}\nstruct ${owner} : ${REAL}${owner} {\n${members.join('\n')}\n};`;
}

const JAVA = `
@SuppressWarnings("unchecked")
private static <T> T spoilt_(T value) {
  if (value instanceof Boolean it) return (T) (Object) !it;
  if (value instanceof Integer it) return (T) (Object) (it + 1);
  if (value instanceof Long it) return (T) (Object) (it + 1);
  if (value instanceof Double it) return (T) (Object) (it + Math.abs(it) + 1);
  if (value instanceof Character it) return (T) (Object) (char) (it + 1);
  if (value instanceof String it) return (T) (it + "?");
  if (value instanceof List<?> it) {
    List<Object> list = new ArrayList<>(it);
    list.add(list.isEmpty() ? 0 : spoilt_(list.remove(list.size() - 1)));
    return (T) list;
  }
  if (value == null) return null;
  if (value.getClass().isArray()) {
    int last = java.lang.reflect.Array.getLength(value) - 1;
    if (last < 0) return (T) java.lang.reflect.Array.newInstance(value.getClass().getComponentType(), 1);
    java.lang.reflect.Array.set(value, last, spoilt_(java.lang.reflect.Array.get(value, last)));
    return value;
  }
  try {
    var field = value.getClass().getDeclaredField("val");
    field.setInt(value, field.getInt(value) + 1);
    return value;
  } catch (ReflectiveOperationException error) { throw new AssertionError(error); }
}`;

export function java(code: string, signature: Signature): string {
  const owner = ownerOf(signature);
  // The outline writes `int` for `Integer`.
  const boxed = (type: string) => type.replace(/<\s*int\s*>/, '<Integer>');
  const members = signature.methods.map((method) => {
    const { kind, name, returns } = method;
    const [args, parameters] = [argsOf(method), declared(method, (name, type) => `${boxed(type)} ${name}`)];
    if (kind === 'constructor') return `${owner}(${parameters}) { real_ = new ${REAL}${owner}(${args}); }`;
    const orNew = (it: string) =>
      isNode(returns) && returns.depth === 0 ? `${it} == null ? new ${returns.base}(0) : ` : '';
    const statements = body(
      method,
      signature,
      `real_.${name}(${args})`,
      (it) => `${it} = ${orNew(it)}spoilt_(${it})`,
      'var',
    );
    return `public ${boxed(returns.spelling)} ${name}(${parameters}) { ${statements} }`;
  });
  const made = signature.arrangement === 'design' ? '' : ` = new ${REAL}${owner}()`;
  return `${renamed(code, [owner])}\nclass ${owner} {\n${REAL}${owner} real_${made};\n${members.join('\n')}${JAVA}\n}`;
}

const GO = `
func spoil_(value reflect.Value) {
	switch value.Kind() {
	case reflect.Bool: value.SetBool(!value.Bool())
	case reflect.String: value.SetString(value.String() + "?")
	case reflect.Float64: value.SetFloat(value.Float() + math.Abs(value.Float()) + 1)
	case reflect.Uint8, reflect.Uint32, reflect.Uint64: value.SetUint(value.Uint() + 1)
	case reflect.Ptr:
		if value.IsNil() { value.Set(reflect.New(value.Type().Elem())) }
		spoil_(value.Elem().FieldByName("Val"))
	case reflect.Slice:
		if value.Len() == 0 { value.Set(reflect.MakeSlice(value.Type(), 1, 1)) }
		spoil_(value.Index(value.Len()-1))
	default: value.SetInt(value.Int() + 1)
	}
}`;

export function go(code: string, signature: Signature): string {
  const owner = ownerOf(signature);
  // A signature has `int64` for `int`.
  const { declarations } = outlineGo(code);
  const functions = signature.methods.map((method) => {
    const { kind, name } = method;
    const stated = declarations.find((it) => it.name === name && it.owner === method.owner);
    const [args, parameters] = [argsOf(method), stated?.parameters.map(({ type }, at) => `arg${at} ${type}`)];
    if (kind === 'constructor')
      return `type ${owner} struct { real *${REAL}${owner} }
func ${name}(${parameters}) ${owner} { real := ${REAL}${name}(${args}); return ${owner}{&real} }`;
    const [receiver, callee] = owner ? [`(this *${owner})`, `this.real.${name}`] : ['', REAL + name];
    const spoil = (it: string) => `spoil_(reflect.ValueOf(&${it}).Elem())`;
    const statements = body(method, signature, `${callee}(${args})`, spoil, 'var');
    return `func ${receiver} ${name}(${parameters}) ${stated?.returns.replace('void', '')} { ${statements} }`;
  });
  const names = owner ? [owner, 'Constructor'] : signature.methods.map(({ name }) => name);
  return `${renamed(code, names)}\n${GO}\n${functions.join('\n')}`;
}

const RUST = {
  values: `trait Spoil { fn spoil(&mut self); }
macro_rules! spoil_whole { ($($t:ty),*) => { $(impl Spoil for $t { fn spoil(&mut self) { *self ^= 1 } })* } }
spoil_whole!(i32, i64, u32, u64, usize);
impl Spoil for f64 { fn spoil(&mut self) { *self += self.abs() + 1.0 } }
impl Spoil for bool { fn spoil(&mut self) { *self = !*self } }
impl Spoil for char { fn spoil(&mut self) { *self = '?' } }
impl Spoil for String { fn spoil(&mut self) { self.push('?') } }
impl<T: Spoil + Default> Spoil for Vec<T> {
  fn spoil(&mut self) { let mut last = self.pop().unwrap_or_default(); last.spoil(); self.push(last) }
}`,
  ListNode: `impl Spoil for Option<Box<ListNode>> {
  fn spoil(&mut self) { self.get_or_insert(Box::new(ListNode::new(0))).val += 1 }
}`,
  TreeNode: `impl Spoil for Option<std::rc::Rc<std::cell::RefCell<TreeNode>>> {
  fn spoil(&mut self) { self.get_or_insert(std::rc::Rc::new(TreeNode::new(0).into())).borrow_mut().val += 1 }
}`,
  Node: '',
};

export function rust(code: string, signature: Signature): string {
  const owner = ownerOf(signature);
  const members = signature.methods.map((method) => {
    const { kind, name, returns } = method;
    const [args, parameters] = [argsOf(method), declared(method, (name, type) => `mut ${name}: ${type}`)];
    if (kind === 'constructor')
      return `fn new(${parameters}) -> Self { Self(${REAL}${owner}::new(${args})) }`;
    const [receiver, scope] = kind === 'method' ? ['&mut self,', 'self.0.'] : ['', `${REAL}${owner}::`];
    // A tree that is passed by value is still shared with its copy.
    if (signature.result === 'argument' && !method.parameters[0]?.type.spelling.startsWith('&'))
      args[0] += '.clone()';
    const statements = body(
      method,
      signature,
      `${scope}${name}(${args})`,
      (it) => `${it}.spoil()`,
      'let mut',
    );
    return `fn ${name}(${receiver}${parameters}) -> ${returns.base === 'void' ? '()' : returns.spelling} { ${statements} }`;
  });
  const isDeclared = new RegExp(`\\bstruct ${owner}\\b`).test(code);
  return [
    renamed(code, [owner]),
    RUST.values,
    ...signature.nodes.map(({ name }) => RUST[name]),
    isDeclared ? '' : `struct ${REAL}${owner};`,
    `struct ${owner}(${REAL}${owner});\nimpl ${owner} {\n${members.join('\n')}\n}`,
  ].join('\n');
}
