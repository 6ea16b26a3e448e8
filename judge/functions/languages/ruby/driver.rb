# driver.rb SOURCE SIGNATURE_FILE [RESULTS_FILE]. functions/wire.ts and results.ts describe what it reads and writes.
require 'json'

class FunctionDriver
  def initialize(source, signature)
    @source = source
    @signature = signature
    @nodes = signature['nodes']
  end

  def self.main(source, signature_path, results_path = nil)
    results = results_path ? File.open(results_path, 'wb') : $stdout
    results.sync = $stdout.sync = true
    signature = JSON.parse(File.read(signature_path, encoding: 'UTF-8'))
    new(source, signature).drive(input_lines.map { |line| JSON.parse(line) }) { |fields| results.puts fields.join("\t") }
  end

  def self.input_lines
    $stdin.binmode.read.force_encoding('UTF-8').lines.reject { |line| line.strip.empty? }
  end

  # Yields the milliseconds and the fields of each call.
  def drive(calls)
    @target = load_target(@signature['methods'][0])
    calls.each do |place, rows, args|
      @tables = rows.zip(@nodes).map { |table, node| make_table(table, node) }
      yield timed_call(@signature['methods'][place], @nodes.empty? ? args : with_nodes(args))
    end
  rescue StandardError, ScriptError, SystemStackError => e
    e.set_backtrace(e.backtrace.reject { |frame| frame.start_with?(__FILE__) })
    abort e.full_message(highlight: false)
  end

  private

  def now
    Process.clock_gettime(Process::CLOCK_MONOTONIC, :float_millisecond)
  end

  def supply(node)
    fields = node['fields']
    Object.const_set(node['name'], Class.new do
      attr_accessor :val, *fields

      define_method(:initialize) do |val = 0, *links|
        @val = val
        fields.zip(links) { |field, link| send("#{field}=", link || (node['hasLists'] ? [] : nil)) }
      end
    end)
  end

  def load_source
    require 'set' if @signature['isOnSite']
    @nodes.each { |node| supply(node) if node['isSupplied'] }
    first, last = @signature['region']
    return load @source unless first

    TOPLEVEL_BINDING.eval(File.readlines(@source, encoding: 'UTF-8')[first - 1...last].join, @source, first)
  end

  # The class of the methods, or a function that is the solution's and not one of Ruby's own.
  def load_target(method)
    snake_case = method['name'].gsub(/(?<=[a-z0-9])([A-Z])/, '_\1').downcase
    top = TOPLEVEL_BINDING.receiver
    named = -> { [snake_case, method['name']].select { |each| top.respond_to?(each, true) }.map { |each| top.method(each) } }
    built_in = named.call
    load_source
    return Object.const_get(method['owner']) if method['owner']

    named.call.find { |found| !built_in.include?(found) } || abort("The solution defines no function #{snake_case}.")
  end

  def make_table(rows, node)
    table = rows.map { |row| Object.const_get(node['name']).new(row[0]) }
    table.zip(rows) do |each, (_, *links)|
      node['fields'].zip(links) do |field, places|
        linked = places.map { |place| table[place] }
        each.send("#{field}=", node['hasLists'] ? linked : linked.first)
      end
    end
    table
  end

  def with_nodes(value)
    return value.map { |item| with_nodes(item) } if value.is_a?(Array)

    value.is_a?(Hash) && value['$node'] ? @tables.dig(*value['$node']) : value
  end

  def with_rows(value)
    return value.map { |item| with_rows(item) } if value.is_a?(Array)

    table = @nodes.rindex { |node| ['val', *node['fields']].all? { |field| value.respond_to?(field) } }
    table ? { '$table' => table, '$rows' => rows_from(value, table) } : value
  end

  def rows_from(root, table)
    given = {}.compare_by_identity
    @tables[table].each_with_index { |node, place| given[node] = place }
    met = [root]
    places = Hash.new { |known, node| known[node] = met.push(node).size - 1 }.compare_by_identity
    places[root] = 0
    met.map do |node|
      links = @nodes[table]['fields'].map { |field| [node.send(field)].flatten.compact.map(&places) }
      [given.fetch(node, -1), node.val, *links]
    end
  end

  def call(method, args)
    return @target.call(*args) if method['kind'] == 'function'
    return @object = @target.new(*args) if method['kind'] == 'constructor'

    @object = @target.new unless @signature['arrangement'] == 'design'
    @object.send(method['name'], *args)
  end

  def decode(text, method, args)
    trip = @signature['roundTrip']
    is_uncoded = text && text.equal?(args[0]) && !text.is_a?(String)
    raise TypeError, "#{method['name']} returns its argument, and no string" if is_uncoded
    return TOPLEVEL_BINDING.receiver.send(trip['decoder'], text) unless method['owner']

    (trip['sharesObject'] ? @object : @target.new).send(trip['decoder'], text)
  end

  def timed_call(method, args)
    started = now
    value = call(method, args)
    value = decode(value, method, args) if @signature['roundTrip']
    ended = now
    is_unused = method['returns']['base'] == 'void' || @signature['result'] == 'argument'
    values = [is_unused ? nil : value] + (@signature['result'] == 'returned' ? [] : args.first(1))
    [ended - started, *values.map { |each| JSON.generate(@nodes.empty? ? each : with_rows(each)) }]
  rescue StandardError, ScriptError, SystemStackError => e
    raise if @signature['isOnSite'] && !ended

    [(ended || now) - started, "! #{e.class}: #{e.message.split.join(' ')}"]
  end
end

# An exported package starts it without arguments, and adds a main of its own.
FunctionDriver.main(*ARGV.slice!(0..)) unless ARGV.empty?
